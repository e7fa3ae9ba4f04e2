"""The Chinese for each of the patterns and word lists that `cues.py` describes."""

from townsfolk.language.chinese.dates import BEDTIME, WAKING, WEEKDAY
from townsfolk.language.chinese.denials import DENIAL
from townsfolk.language.cues import Cue, WordList

CUES = {
    Cue.SENTENCE_BREAK: "(?<=[。！？])(?![。！？”’」』）])|(?<=[。！？][”」』])(?![”」』，。])",
    Cue.NEGATION: "不是|没有?|从[不未]|并未",
    Cue.DENIAL: DENIAL,
    Cue.ASKS_IF_REAL: "你是(?:不是)?(?:真人|真的人|人类|机器人|人工智能|AI)",
    Cue.HALF_OF_THE_DAY: "[早晚午夜晨昏]",
    Cue.HOUR_ON_A_DIAL: "[一二两三四五六七八九][点點]|十[一二]?[点點]",
    Cue.BEFORE_A_SPAN: "^从",
    Cue.WITHIN_A_SPAN: "至|到",
    Cue.NEXT_DAY: "次日|第二天",
    Cue.YEAR: "年",
    Cue.WEEKDAY: WEEKDAY,
    Cue.WITHIN_A_RANGE_OF_DAYS: r"\s*[～至到]\s*",
    Cue.WAKING: WAKING,
    Cue.BEDTIME: BEDTIME,
    Cue.BREAKFAST: "早饭|早餐",
    Cue.LUNCH: "午饭|午餐|中饭",
    Cue.DINNER: "晚饭|晚餐",
    Cue.LEAD_IN: (
        "^(?:(?:好的|当然|没问题)[！!，,。])?(?:以下是|下面是|这是[^：:]{0,12}(?:回复|回答|台词))[^：:\n]{0,30}[：:]"
    ),
    Cue.PURPOSE_AFTER_AN_ACT: (
        "[，,]?(?:为了|因为|以便|好让|以免|免得|用来|准备给).*|(?<=[^，])，(?:为|好|准备|打算|希望).*"
    ),
    Cue.PURPOSE_BEFORE_AN_ACT: "^为了?.+?(?=[买做写画烤找订挑搬挂]|准备|布置|采购|制作|整理|收集|征集)",
    Cue.BEFORE_A_MOOD: "^我?(?:感到|觉得|感觉|心情)?(?:很|非常|有点儿?|有些|十分)?",
    Cue.EATERY: "[茶饭酒面餐][馆楼店]|餐厅|食堂|咖啡|酒吧|客栈|小吃|点心|[面茶]摊",
    Cue.SHOP: "[商书药]店|超市|市场|[集夜]市|杂货|小卖部|供销社",
    Cue.LIBRARY: "图书|阅览|书[屋院]",
    Cue.WASHROOM: "浴|厕|卫生间|洗手间",
    Cue.BEFORE_A_SIGHTS_PLACE: "^[^，]*?在",
    Cue.AFTER_A_SIGHTS_PLACE: "，正在",
    Cue.TEACHER: "老师|教师|教授|教书|任教|教[语数英]",
    Cue.STUDENT: "是[^，。]*学生|上学|念书|就读",
    Cue.WRITER: "写作|[编撰]写|写书",
    Cue.SHOPKEEPER: "掌柜|老板|店主|摊主|经营|开着|开了|打理",
    Cue.WORKER: (
        "工作|上班|值班|[夜白]班|干活|做工|打工|帮忙|任职|巡逻|是[^，。]+的(?:[^，。]{0,3}[员工师]|医生|大夫|护士"
        "|保安|会计|伙计)"
    ),
    Cue.NIGHT_WORK: "夜班|值夜|通宵|守夜",
    Cue.NOT_THEIR_JOB: "退休|以前|曾经|^[^，]*的(丈夫|妻子|儿子|女儿|朋友)",
    Cue.SLEEPING_HOURS: f"[^，；]*(?:{WAKING}|{BEDTIME})",
    Cue.BEFORE_A_GOAL: "^(.{0,4}?(想要|想|希望|打算)|我?要)",
    Cue.DISLIKE: "不太?喜欢|讨厌|看不惯|信不过|不信任|受不了|恨(?!不得)|不想理|不说话",
    Cue.HATRED: "我[最很]?恨(?!不得)|仇人|死对头|不会原谅|绝不原谅|背叛了?我",
    Cue.FONDNESS: "朋友|(?<![不太])喜欢|疼爱|最疼|佩服|敬重|交情",
    Cue.DISTRUST: "信不过|不信任|不相信|骗子|骗过|撒谎|背叛",
    Cue.SEEKING: "找",
    Cue.FOLLOWING: "跟我[来走去]|跟着我",
    Cue.GIVING: "[交还送借递带]给|给我",
    Cue.PAYING: "还钱|付钱|付给|还给|还我|付我",
    Cue.PUTTING_DOWN: "放下",
    Cue.COME_NOW: "(赶?快|赶紧|马上|立刻)[到来去]",
    Cue.MOVED: "改[到在成期]|挪到|推迟|提前到",
    Cue.SOCIABLE: "健谈|外向|热情|热心|开朗|友善|话多|爱聊|爱打听|八卦",
    Cue.INDISCREET: "八卦|嘴快|多嘴|大嘴|藏不住|爱打听|健谈|话多",
    Cue.DISCREET: "守口如瓶|嘴[严紧]|谨慎|忠[诚厚]|寡言|可靠",
    Cue.EATING: "吃",
    Cue.STUDYING: "学习|上学",
    Cue.CHORE: "洗|穿衣|收拾|睡觉|路过|等|掸灰|发呆",
    Cue.STAGE_OF_A_TASK: "^开始|，准备收尾$",
    Cue.DANGER: (
        "[着起失]火|火[苗花光]|烧着|燃烧|冒烟|[黑浓]烟|漏[水气电油]|泄漏|淹|溢出|爆[炸裂]|[倒坍]塌|塌了|[摔砸打]碎"
        "|[摔砸损]坏|[流鲜]血|血迹"
    ),
    Cue.NOTABLE: (
        "邀请|宣布|传言|听人?说|竞选|候选|订婚|结婚|怀孕|去世|死了|[被失]窃|偷了|失踪|发现|找到|倒闭|停[业运航产办]"
        "|关[门闭]|卖[给掉了]|搬走|赢|取消|被捕"
    ),
    Cue.PRIVATE: "秘密|暗恋|偷偷|瞒着|没有?人知道|没有?告诉|别告诉|保密",
    Cue.CALLED_OFF: "取消|不办了|别去|不要去",
    Cue.KEEP_AWAY: "别去|不要去",
    Cue.SUMMONS: "请[到来去]|[快速都][到来去]|集合|前往|报到",
    Cue.DENYING_PHRASE: DENIAL,
    Cue.ASKING_PHRASE: (
        "知不知道|知道|认识|听说过?|听到|告诉|觉得|认为|请问|有没有|是不是|为什么|什么时候|怎么样|真的|最近|事情?|说说"
    ),
    Cue.ASKS_WHO_YOU_ARE: "[你您]是谁|自我介绍|介绍.*自己",
    Cue.ASKS_WHAT_YOU_ARE_DOING: "在[做干忙](什么|啥|嘛)",
}

WORD_LISTS: dict[WordList, tuple[str, ...]] = {
    WordList.NOON: ("正午",),
    WordList.MIDNIGHT: ("午夜",),
    WordList.WORKING_DAYS: ("工作日", "平日"),
    WordList.WEEKEND: ("周末", "週末"),
    WordList.EVERY_DAY: ("每天", "每日"),
    WordList.HOME: ("家", "家里", "在家"),
    WordList.BED: ("床",),
    WordList.SLEPT_IN: ("床",),
    WordList.GOT_ONTO: ("床", "椅", "凳", "浴", "毯", "桥"),
    WordList.UNREMARKABLE_STATE: ("使用中", "正在使用", "空闲", "闲置"),
    WordList.UNCHANGED_STATE: ("不变", "没有变化", "无变化", "照旧", "原样"),
    WordList.ASLEEP: ("睡觉",),
    WordList.ATTENDING: ("参加", "出席"),
    WordList.AT_BEFORE_A_VERB: ("在",),
    WordList.RESOLVE: ("我应该", "我该", "我必须", "我得去"),
}

SCRIPT_CUES = {
    "morning": "洗漱、吃",
    "evening": "准备休息|准备睡觉",
    "event": "^(参加|出席)",
    "short_meal": "^抽空吃",
    "meal": "[吃用][早午中晚][饭餐]",
    "damage": "收拾残局",
    "searching": "搜查|调查|查看|检查|寻找|翻找",
    "drinking": "喝(茶|酒|咖啡|一杯|点)|品茶",
    "shopping": "^买|采购|购物|逛[街店]|赶集",
    "serving": "照看[^孩病老]|看店|守[店摊]|摆摊|招呼|经营|打理|卖",
    "teaching": "^教|讲课|授课|辅导",
    "studying": "学习|复习|研究|功课|作业|上课|上学|查资料",
    "writing": "写|起草|编辑|作曲",
    "painting": "画|素描|雕",
    "cooking": "做[饭菜]|烧[饭菜]|炒|烤|蒸|煮|[和揉]面|烹",
    "exercising": "锻炼|训练|跑步|游泳|太极|健身",
    "gardening": "种[花菜地]|除草|浇[花水]|园艺|翻地",
    "strolling": "散步|遛|闲逛",
    "reading": "[看读][书报]|阅读",
    "housework": "家务|打扫|洗衣",
    "relaxing": "休息|歇|闲坐|避开|串门|拜访|^到.*看看",
}
