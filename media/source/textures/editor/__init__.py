"""The level editor's toolbar icons."""

from textures.editor import commands, logic, marks, statuses, tools, views

EDITOR_ICONS = {**commands.ICONS, **tools.ICONS, **views.ICONS, **statuses.ICONS, **logic.ICONS,
                **marks.ICONS}
