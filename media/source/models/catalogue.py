"""Every model, with how it is shaded and how many triangles it may use."""

from functools import partial
from pathlib import Path

from modelling.glb import write_glb
from modelling.launch import chosen
from modelling.model import check_budget
from modelling.occlusion import occlude_model
from models import (balls, belongings, boards, boxes, bridge, buttons, cannons, cargo, controls, conveyor,
                    creatures, decks, door, factory, gates, hazards, heroes, ice, items, locks, logic_tokens,
                    markers, mothership, odd_boxes, optics, output_tokens, pads, placeholders, portal,
                    portcullis, rafts, robots, shadow, spirit, stairs, symbols, table, tokens, war_toys,
                    warp_gate)
from models.decking import DECKINGS
from models.entry import Entry
from models.scenery.catalogue import SCENERY

# The game must stay playable on a software renderer.
HERO_TRIANGLES = 1600
MONSTER_TRIANGLES = 650
SHADOW_TRIANGLES = 1000
MOTHERSHIP_TRIANGLES = 1100
MAKER_TRIANGLES = 650
BOARD_PARTS_TRIANGLES = 900
TABLE_PARTS_TRIANGLES = 800
RAFT_TRIANGLES = 400
STAIRS_TRIANGLES = 200
BOX_TRIANGLES = 450
# Only special crates show these.
FITTING_TRIANGLES = 550
GATE_TRIANGLES = 380
COIN_TRIANGLES = 250
DEBRIS_TRIANGLES = 59
PROP_TRIANGLES = 500
TOKEN_TRIANGLES = 300
ITEM_TRIANGLES = 350
DECK_TRIANGLES = 200
# Tiles come in dozens.
TILE_TRIANGLES = 160


CATALOGUE = {
    "pip": Entry(heroes.pip, HERO_TRIANGLES, occlusion=0.5),
    "moss": Entry(heroes.moss, HERO_TRIANGLES, occlusion=0.5),
    "juno": Entry(heroes.juno, HERO_TRIANGLES, occlusion=0.5),
    "bram": Entry(heroes.bram, HERO_TRIANGLES, occlusion=0.5),
    "hopper": Entry(creatures.hopper, MONSTER_TRIANGLES, occlusion=0.3),
    "chomper": Entry(creatures.chomper, MONSTER_TRIANGLES, occlusion=0.2),
    "ghost": Entry(creatures.ghost, MONSTER_TRIANGLES, occlusion=0),
    "robot": Entry(robots.robot, MONSTER_TRIANGLES, occlusion=0.3),
    "broken_robot": Entry(robots.broken_robot, MONSTER_TRIANGLES, occlusion=0.4),
    "bomber": Entry(war_toys.bomber, MONSTER_TRIANGLES, occlusion=0.3),
    "saucer": Entry(war_toys.saucer, MONSTER_TRIANGLES, occlusion=0),
    "patroller": Entry(war_toys.patroller, MONSTER_TRIANGLES, occlusion=0.3),
    "mothership": Entry(mothership.mothership, MOTHERSHIP_TRIANGLES, occlusion=0),
    "spirit": Entry(spirit.spirit, MONSTER_TRIANGLES, occlusion=0),
    "shadow": Entry(shadow.shadow, SHADOW_TRIANGLES, occlusion=0.3),
    "factory": Entry(factory.factory, MAKER_TRIANGLES, occlusion=0.3),
    "warp_gate": Entry(warp_gate.warp_gate, MAKER_TRIANGLES, occlusion=0.3),
    "wood_box": Entry(boxes.wood_box, BOX_TRIANGLES),
    "steel_box": Entry(boxes.steel_box, BOX_TRIANGLES),
    "crate": Entry(cargo.crate, BOX_TRIANGLES + FITTING_TRIANGLES, occlusion=0),
    "plank": Entry(boxes.plank, DEBRIS_TRIANGLES, occlusion=0),
    "scrap": Entry(boxes.scrap, DEBRIS_TRIANGLES, occlusion=0),
    "coin": Entry(items.coin, COIN_TRIANGLES, occlusion=0.25),
    "bonus_coin": Entry(items.bonus_coin, COIN_TRIANGLES, occlusion=0.4),
    "time_capsule": Entry(items.time_capsule, occlusion=0.4),
    "exit": Entry(portal.exit_portal, occlusion=0.4),
    "exit_gate": Entry(gates.exit_gate, GATE_TRIANGLES, occlusion=0.4),
    "color_gate": Entry(gates.color_gate, GATE_TRIANGLES, occlusion=0.4),
    "button_square": Entry(buttons.square, occlusion=0.5),
    "button_round": Entry(buttons.round_button, occlusion=0.5),
    "button_timer": Entry(buttons.timer, occlusion=0.3),
    "push_button": Entry(controls.push_button, PROP_TRIANGLES, occlusion=0.3),
    "lever": Entry(controls.lever, PROP_TRIANGLES, occlusion=0.3),
    "pressure_plate": Entry(buttons.pressure_plate, TILE_TRIANGLES, occlusion=0),
    "key_trigger": Entry(locks.key_trigger, PROP_TRIANGLES, occlusion=0),
    "door": Entry(door.door, GATE_TRIANGLES, occlusion=0),
    "gate": Entry(portcullis.gate, GATE_TRIANGLES, occlusion=0),
    **{f"lift_{name}": Entry(partial(decks.lift, decking), DECK_TRIANGLES, occlusion=0)
       for name, decking in DECKINGS.items()},
    **{f"platform_{name}": Entry(partial(decks.platform, decking), DECK_TRIANGLES, occlusion=0)
       for name, decking in DECKINGS.items()},
    "travelpoint": Entry(pads.travelpoint, TILE_TRIANGLES, occlusion=0),
    **{f"item_{make.__name__}": Entry(make, ITEM_TRIANGLES, occlusion=0) for make in belongings.ITEMS},
    "goal": Entry(cargo.goal, occlusion=0),
    "sign": Entry(markers.sign),
    "pointer": Entry(markers.pointer, occlusion=0),
    "stand_in": Entry(placeholders.stand_in, occlusion=0.3),
    "plinth": Entry(placeholders.plinth, PROP_TRIANGLES, occlusion=0.4),
    "ice_corner": Entry(ice.ice_corner, TILE_TRIANGLES * len(ice.TURNS), occlusion=0),
    "conveyor": Entry(conveyor.conveyor, TILE_TRIANGLES, occlusion=0),
    "bridge": Entry(bridge.bridge, TILE_TRIANGLES, occlusion=0),
    "raft_water": Entry(rafts.raft_water, RAFT_TRIANGLES, occlusion=0),
    "raft_lava": Entry(rafts.raft_lava, RAFT_TRIANGLES, occlusion=0),
    "raft_void": Entry(rafts.raft_void, RAFT_TRIANGLES, occlusion=0),
    "stairs": Entry(stairs.stairs, STAIRS_TRIANGLES, occlusion=0),
    "electro": Entry(hazards.electro, TILE_TRIANGLES, occlusion=0),
    "spikes": Entry(hazards.spikes, TILE_TRIANGLES, occlusion=0),
    "torch": Entry(hazards.torch, PROP_TRIANGLES, occlusion=0.3),
    "teleporter": Entry(pads.teleporter, TILE_TRIANGLES, occlusion=0),
    "trampoline": Entry(pads.trampoline, TILE_TRIANGLES, occlusion=0),
    "cannon": Entry(cannons.cannon, PROP_TRIANGLES, occlusion=0.5),
    "push_cannon": Entry(cannons.push_cannon, PROP_TRIANGLES, occlusion=0.4),
    "boulder": Entry(balls.boulder, PROP_TRIANGLES, occlusion=0),
    "link_sphere": Entry(balls.link_sphere, PROP_TRIANGLES, occlusion=0),
    "rubble": Entry(balls.rubble, DEBRIS_TRIANGLES, occlusion=0),
    "plasma_box": Entry(odd_boxes.plasma_box, PROP_TRIANGLES, occlusion=0.2),
    "keg": Entry(odd_boxes.keg, PROP_TRIANGLES, occlusion=0.4),
    "sticky_cube": Entry(odd_boxes.sticky_cube, PROP_TRIANGLES, occlusion=0.3),
    "reflector": Entry(optics.reflector, PROP_TRIANGLES, occlusion=0),
    "prism": Entry(optics.prism, PROP_TRIANGLES, occlusion=0),
    "shard": Entry(optics.shard, DEBRIS_TRIANGLES, occlusion=0),
    "token_snow": Entry(tokens.snow, TOKEN_TRIANGLES, occlusion=0),
    "token_rain": Entry(tokens.rain, TOKEN_TRIANGLES, occlusion=0),
    "token_lightning": Entry(tokens.lightning, TOKEN_TRIANGLES, occlusion=0),
    "token_color_cycle": Entry(tokens.color_cycle, TOKEN_TRIANGLES, occlusion=0),
    "token_light": Entry(tokens.light, TOKEN_TRIANGLES, occlusion=0),
    **{f"token_{name}": Entry(make, TOKEN_TRIANGLES, occlusion=0)
       for name, make in (logic_tokens.TOKENS | output_tokens.TOKENS).items()},
    "symbols": Entry(symbols.symbols, symbols.TRIANGLES_EACH * len(symbols.GLYPHS), occlusion=0),
    "board_parts": Entry(boards.parts, BOARD_PARTS_TRIANGLES, occlusion=0),
    "board_bed": Entry(boards.bed, BOARD_PARTS_TRIANGLES, occlusion=0),
    "table_parts": Entry(table.parts, TABLE_PARTS_TRIANGLES, occlusion=0),
    **SCENERY,
}


def build(out_dir: Path, names: list[str]) -> None:
    for name in chosen(names, CATALOGUE, "model"):
        entry = CATALOGUE[name]
        model = entry.make()
        triangles = check_budget(name, model, entry.most_triangles)
        if entry.occlusion > 0:
            model = occlude_model(model, strength=entry.occlusion)
        write_glb(model, out_dir / "models" / f"{name}.glb")
        print(f"{name}: {triangles} triangles")
