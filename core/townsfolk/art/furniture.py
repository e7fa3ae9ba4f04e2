"""Which drawing an object gets, by the words of its name, and how many tiles that takes."""

import re
from dataclasses import dataclass
from functools import lru_cache, partial

from townsfolk.art import indoor_things as indoor
from townsfolk.art import outdoor_things as outdoor
from townsfolk.art.land import draw_fountain, draw_tree
from townsfolk.art.pen import Drawing
from townsfolk.language.registry import languages


@dataclass(frozen=True, slots=True)
class Kind:
    """`cues` is a pattern for its names in English. `size` is its drawing's, in tiles of about a metre."""

    cues: str
    size: tuple[int, int]
    drawing: Drawing


KINDS = {
    "flowers": Kind("flower bed|flower|garden|plot", (3, 2), outdoor.flower_bed),
    "fruit tree": Kind("(apple|plum|pear|cherry|fruit) tree", (3, 4), partial(draw_tree, fruit="#e2a33c")),
    "tree": Kind("tree|oak|willow", (3, 4), draw_tree),
    "pond": Kind("pond|lake", (4, 3), outdoor.pond),
    "fountain": Kind("fountain|well", (3, 3), draw_fountain),
    "boat": Kind("boat|dinghy|ferry|skiff", (4, 2), outdoor.boat),
    "stall": Kind("stall", (3, 2), outdoor.stall),
    "bandstand": Kind("bandstand|gazebo|pavilion", (3, 3), outdoor.bandstand),
    "cart": Kind("cart|tractor|wagon|trolley", (2, 2), outdoor.cart),
    "hay": Kind("haystack|hay", (2, 2), outdoor.haystack),
    "logs": Kind("log pile|timber rack|timber|log", (2, 1), outdoor.logs),
    "nets": Kind("net|lobster pot", (2, 1), outdoor.nets),
    "steps": Kind("step|footbridge|bridge|ladder|stair", (2, 2), outdoor.steps),
    "post": Kind("gauge|pump|scarecrow|sign|post|telescope|bell", (1, 2), outdoor.post),
    "bed": Kind("bed|bunk|cot", (2, 2), indoor.bed),
    "sofa": Kind("sofa|couch|settee", (2, 1), indoor.sofa),
    "armchair": Kind("armchair", (1, 1), indoor.armchair),
    "workbench": Kind("workbench|worktable|worktop|lathe|anvil|(kneading|chopping) table", (2, 1), indoor.workbench),
    "bench": Kind("bench|pew|seating", (2, 1), indoor.bench),
    "chair": Kind("chair|seat|stool", (1, 1), indoor.chair),
    "books": Kind("bookshel(f|ve)|bookcase", (2, 1), indoor.bookshelf),
    "shelf": Kind("shel(f|ve)|rack|pantry", (2, 1), indoor.shelf),
    "oven": Kind("oven|forge|furnace|fireplace|hearth|bellow", (2, 1), indoor.oven),
    "stove": Kind("stove|cooker|cooking area", (1, 1), indoor.stove),
    "machine": Kind("machine|kettle|urn|toaster|till|scale|decanter", (1, 1), indoor.machine),
    "sink": Kind("sink|basin|trough", (1, 1), indoor.sink),
    "shower": Kind("shower", (1, 1), indoor.shower),
    "bath": Kind("bath|bathtub", (2, 1), indoor.bath),
    "toilet": Kind("toilet", (1, 1), indoor.toilet),
    "tank": Kind("tank|aquarium", (2, 1), indoor.fish_tank),
    "fridge": Kind("fridge|refrigerator|freezer", (1, 1), indoor.fridge),
    "counter": Kind("counter|bar|(front|reception|enquiry) desk", (3, 1), indoor.counter),
    "cupboard": Kind("wardrobe|cabinet|closet|cupboard|dresser|drawer", (2, 1), indoor.cupboard),
    "piano": Kind("piano|organ", (2, 1), indoor.piano),
    "guitar": Kind("guitar|fiddle|violin|harp", (1, 1), indoor.guitar),
    "game": Kind("chessboard", (1, 1), indoor.chessboard),
    "dartboard": Kind("dartboard", (1, 1), indoor.dartboard),
    "blackboard": Kind("blackboard|whiteboard", (2, 1), indoor.blackboard),
    "notices": Kind("noticeboard|board|tide table", (2, 1), indoor.notice_board),
    "easel": Kind("easel|portrait|painting", (1, 1), indoor.easel),
    "computer": Kind("computer|console|radio|television", (1, 1), indoor.computer),
    "stage": Kind("stage", (3, 2), indoor.stage),
    "desk": Kind("desk|lectern|podium", (2, 2), indoor.desk),
    "long table": Kind("(long|trestle|dining) table", (3, 2), indoor.long_table),
    "round table": Kind("(round|corner|window|fireside) table", (2, 2), indoor.round_table),
    "table": Kind("table", (2, 2), indoor.table),
    "barrel": Kind("barrel|cask|keg|bin|sack", (1, 1), indoor.barrel),
    "plant": Kind("plant", (1, 1), indoor.plant),
    "lamp": Kind("lamp|lantern", (1, 1), indoor.lamp),
    "chest": Kind("chest|trunk", (1, 1), indoor.chest),
    "crate": Kind("crate|box", (1, 1), indoor.crate),
}


@lru_cache(maxsize=5000)
def kind_of(name: str) -> str:
    """A key of KINDS. A name's last words count first, so that a "tree stump table" is a table."""
    for ending in ("$", "(?![a-z])"):
        for key, kind in KINDS.items():
            cues = [kind.cues, *(one.drawn_objects[key] for one in languages() if key in one.drawn_objects)]
            if re.search(f"(?<![a-z])({'|'.join(cues)})(e?s)?{ending}", name.lower()):
                return key
    return "crate"
