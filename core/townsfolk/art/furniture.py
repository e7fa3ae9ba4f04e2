"""Which drawing an object gets, by the words of its name, and how many tiles that takes."""

import re
from dataclasses import dataclass
from functools import lru_cache, partial

from townsfolk.art import indoor_things as indoor
from townsfolk.art import outdoor_things as outdoor
from townsfolk.art.land import draw_fountain, draw_tree
from townsfolk.art.pen import Drawing


@dataclass(frozen=True, slots=True)
class Kind:
    """`cues` is a pattern for its names. `size` is its drawing's, in tiles of about a metre."""

    cues: str
    size: tuple[int, int]
    drawing: Drawing


KINDS = {
    "flowers": Kind("flower bed|flower|garden|plot|花坛|菜园|花园", (3, 2), outdoor.flower_bed),
    "fruit tree": Kind("(apple|plum|pear|cherry|fruit) tree|桂花树|果树", (3, 4), partial(draw_tree, fruit="#e2a33c")),
    "tree": Kind("tree|oak|willow|树", (3, 4), draw_tree),
    "pond": Kind("pond|lake|池塘", (4, 3), outdoor.pond),
    "fountain": Kind("fountain|well|喷泉|井", (3, 3), draw_fountain),
    "boat": Kind("boat|dinghy|ferry|skiff|船", (4, 2), outdoor.boat),
    "stall": Kind("stall|摊", (3, 2), outdoor.stall),
    "bandstand": Kind("bandstand|gazebo|pavilion|亭", (3, 3), outdoor.bandstand),
    "cart": Kind("cart|tractor|wagon|trolley|车", (2, 2), outdoor.cart),
    "hay": Kind("haystack|hay|草垛", (2, 2), outdoor.haystack),
    "logs": Kind("log pile|timber rack|timber|log|柴", (2, 1), outdoor.logs),
    "nets": Kind("net|lobster pot|网", (2, 1), outdoor.nets),
    "steps": Kind("step|footbridge|bridge|ladder|stair|桥|梯", (2, 2), outdoor.steps),
    "post": Kind("gauge|pump|scarecrow|sign|post|telescope|bell|钟", (1, 2), outdoor.post),
    "bed": Kind("bed|bunk|cot|床|炕", (2, 2), indoor.bed),
    "sofa": Kind("sofa|couch|settee|沙发", (2, 1), indoor.sofa),
    "armchair": Kind("armchair|藤椅", (1, 1), indoor.armchair),
    "workbench": Kind(
        "workbench|worktable|worktop|lathe|anvil|(kneading|chopping) table|工作台", (2, 1), indoor.workbench
    ),
    "bench": Kind("bench|pew|seating|长椅|候诊椅", (2, 1), indoor.bench),
    "chair": Kind("chair|seat|stool|椅|凳", (1, 1), indoor.chair),
    "books": Kind("bookshel(f|ve)|bookcase|书架", (2, 1), indoor.bookshelf),
    "shelf": Kind("shel(f|ve)|rack|pantry|架", (2, 1), indoor.shelf),
    "oven": Kind("oven|forge|furnace|fireplace|hearth|bellow|烤炉", (2, 1), indoor.oven),
    "stove": Kind("stove|cooker|cooking area|灶台?|炉", (1, 1), indoor.stove),
    "machine": Kind("machine|kettle|urn|toaster|till|scale|decanter|蒸笼", (1, 1), indoor.machine),
    "sink": Kind("sink|basin|trough|水槽|洗脸池|盆", (1, 1), indoor.sink),
    "shower": Kind("shower|淋浴", (1, 1), indoor.shower),
    "bath": Kind("bath|bathtub|浴缸", (2, 1), indoor.bath),
    "toilet": Kind("toilet|马桶", (1, 1), indoor.toilet),
    "tank": Kind("tank|aquarium|鱼缸", (2, 1), indoor.fish_tank),
    "fridge": Kind("fridge|refrigerator|freezer|冰箱", (1, 1), indoor.fridge),
    "counter": Kind("counter|bar|(front|reception|enquiry) desk|柜台", (3, 1), indoor.counter),
    "cupboard": Kind("wardrobe|cabinet|closet|cupboard|dresser|drawer|柜", (2, 1), indoor.cupboard),
    "piano": Kind("piano|organ|钢琴", (2, 1), indoor.piano),
    "guitar": Kind("guitar|fiddle|violin|harp|二胡|吉他", (1, 1), indoor.guitar),
    "game": Kind("chessboard|棋盘", (1, 1), indoor.chessboard),
    "dartboard": Kind("dartboard", (1, 1), indoor.dartboard),
    "blackboard": Kind("blackboard|whiteboard|黑板", (2, 1), indoor.blackboard),
    "notices": Kind("noticeboard|board|tide table|栏|表", (2, 1), indoor.notice_board),
    "easel": Kind("easel|portrait|painting|画", (1, 1), indoor.easel),
    "computer": Kind("computer|console|radio|television|电脑|电视", (1, 1), indoor.computer),
    "stage": Kind("stage|舞台|戏台", (3, 2), indoor.stage),
    "desk": Kind("desk|lectern|podium|书桌|课桌|办公桌|诊桌|讲台", (2, 2), indoor.desk),
    "long table": Kind("(long|trestle|dining) table|长桌", (3, 2), indoor.long_table),
    "round table": Kind("(round|corner|window|fireside) table|茶桌", (2, 2), indoor.round_table),
    "table": Kind("table|桌", (2, 2), indoor.table),
    "barrel": Kind("barrel|cask|keg|bin|sack|桶|缸", (1, 1), indoor.barrel),
    "plant": Kind("plant|盆栽", (1, 1), indoor.plant),
    "lamp": Kind("lamp|lantern|灯", (1, 1), indoor.lamp),
    "chest": Kind("chest|trunk|箱", (1, 1), indoor.chest),
    "crate": Kind("crate|box", (1, 1), indoor.crate),
}


@lru_cache(maxsize=5000)
def kind_of(name: str) -> str:
    """A key of KINDS. A name's last words count first, so that a "tree stump table" is a table."""
    for ending in ("$", "(?![a-z])"):
        for key, kind in KINDS.items():
            if re.search(f"(?<![a-z])({kind.cues})(e?s)?{ending}", name.lower()):
                return key
    return "crate"
