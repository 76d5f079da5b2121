#pragma once

#include <QColor>
#include <QIcon>

namespace tumblewick::editor {

namespace tones {
inline constexpr QColor window(0x2b, 0x24, 0x38);
inline constexpr QColor well(0x20, 0x1a, 0x2b);
inline constexpr QColor raised(0x3d, 0x34, 0x50);
inline constexpr QColor cream(0xf6, 0xee, 0xdc);
inline constexpr QColor faint(0xa9, 0x9f, 0xba);
inline constexpr QColor amber(0xff, 0xb8, 0x3d);
inline constexpr QColor error(0xff, 0x7a, 0x6e);
inline constexpr QColor errorGround(0x5a, 0x24, 0x30);
} // namespace tones

/// The colours of code, which actions and Lua share.
namespace inks {
inline constexpr QRgb call = 0xffb83d;
inline constexpr QRgb keyword = 0xe08cff;
inline constexpr QRgb name = 0x6fe3ff;
inline constexpr QRgb value = 0x8fe36b;
inline constexpr QRgb plain = 0xf6eedc;
inline constexpr QRgb number = 0xff9fc6;
inline constexpr QRgb comment = 0x8d84a0;
} // namespace inks

/// The game's colours, on every widget. Throws InputError.
void applyStyle();

/// A picture in media/textures/editor.
QIcon editorIcon(const char* name);

} // namespace tumblewick::editor
