# How everyday activities go. The first script whose cue is in an hour's activity is used.
# A step is [activity, what an onlooker sees, emoji, objects in order of preference, the object's state meanwhile].
# {task} is the hour's activity and {meal} its meal. A step marked with "!" is left out if none of its objects is there.
# For the objects, "?" is the one nearest in meaning to the task, and "*" any. {thing} is the one chosen.
# "first" and "last" come once; "middle" goes round.
# In Chinese, the words come from the phrasebook, and the objects from objects.zh.yaml.
- cue: getting ready and having
  chinese_cue: "洗漱、吃"
  first:
    - ["!washing", washing, 🚿, "shower, bath, bathroom sink, basin", running]
    - [getting dressed, getting dressed, 👕, "closet, wardrobe, dresser, bed", ""]
    - ["!making {meal}", cooking, 🍳, "stove, cooking area, cooker, oven, toaster, refrigerator, fridge", hot]
  middle:
    - ["eating {meal}", eating, 🥣, &table "kitchen table, dining table, room table, table, seating, counter, desk", ""]
- cue: winding down
  chinese_cue: "准备休息|准备睡觉"
  mood: sleepy
  middle:
    - [putting things away, tidying up, 🧺, "shelf, closet, wardrobe, table", ""]
    - [thinking over the day, sitting quietly, 💭, &seat "sofa, armchair, chair, bench, seating, table, desk, bed", ""]
  last:
    - ["!washing before bed", washing, 🪥, "bathroom sink, basin, shower", running]
    - [reading in bed, reading, 📖, bed, ""]
- cue: attending|taking part in
  chinese_cue: "^(参加|出席)"
  mood: merry
  middle:
    - ["{task}", mingling, 🎉, &company "long table, seating, table, bench", ""]
    - ["chatting with the others while {task}", mingling, 🥂, *company, ""]
    - ["enjoying the company while {task}", laughing with the others, 😄, "seating, table, counter", ""]
- cue: stopping for
  chinese_cue: "^抽空吃"
  first:
    - ["fetching {meal}", fetching something to eat, 🥪, "refrigerator, fridge, counter, table", ""]
    - ["eating {meal}", eating, 🍽️, *table, ""]
    - ["finishing {meal}", eating, 🍽️, *table, ""]
  middle:
    - [catching up on odd jobs, keeping busy, 📋, &post "behind counter, desk, counter, table", ""]
- cue: having (breakfast|lunch|dinner|supper)
  chinese_cue: "[吃用][早午中晚][饭餐]"
  first:
    - ["!cooking {meal}", cooking, 🍳, "stove, cooking area, cooker, oven", hot]
  middle:
    - ["eating {meal}", eating, 🍽️, *table, ""]
  last:
    - ["!washing the dishes", washing up, 🧽, kitchen sink, full of dishes]
  away:
    first:
      - ["ordering {meal}", ordering, 🧾, "counter, bar, seating", ""]
    middle:
      - ["eating {meal}", eating, 🍽️, "seating, table, bench", ""]
- cue: clearing up the damage
  chinese_cue: "收拾残局"
  mood: shaken
  middle:
    - [clearing up the damage, clearing up, 🧹, "", ""]
- cue: \b(searching|investigating|examining|inspecting|looking for|finding)\b
  chinese_cue: "搜查|调查|查看|检查|寻找|翻找"
  mood: intent
  middle:
    - ["examining the {thing}", looking round, 🔍, "*", ""]
    - ["looking over the {thing}", looking round, 🧐, "*", ""]
    - ["going through the {thing}", looking round, 🔍, "*", ""]
    - ["taking a close look at the {thing}", looking round, 🔎, "*", ""]
- cue: having a drink|\bdrinking\b
  chinese_cue: "喝(茶|酒|咖啡|一杯|点)|品茶"
  first:
    - [ordering a drink, ordering, 🧾, "counter, bar, seating", ""]
  middle:
    - [sipping a drink, having a drink, ☕, &guest "seating, table, sofa, bench", ""]
    - [watching people come and go, looking round, 👀, *guest, ""]
    - [reading the paper, reading, 📰, *guest, ""]
- cue: shopping|errand
  chinese_cue: "^买|采购|购物|逛[街店]|赶集"
  middle:
    - [browsing the shelves, browsing, 🛒, "shelf, shelves, stall", ""]
    - [comparing prices, browsing, 🏷️, "shelf, shelves, stall", ""]
  last:
    - [paying, paying, 💰, "counter, till", ""]
- cue: \b(minding|serving|tending bar|running the|keeping the)\b
  chinese_cue: "照看[^孩病老]|看店|守[店摊]|摆摊|招呼|经营|打理|卖"
  staff: true
  mood: busy
  middle:
    - [serving customers, serving customers, 🛎️, &till "behind counter, counter, bar, till, front desk, desk", ""]
    - ["!making coffee", making coffee, ☕, "coffee machine, espresso machine, kettle", steaming]
    - ["{task}", working, 💼, *till, ""]
    - [restocking, restocking, 📦, "shelf, shelves, counter", ""]
    - [tidying the counter, tidying up, 🧽, *till, ""]
    - [doing the accounts, writing in a ledger, 🧮, *till, ""]
- cue: \b(teaching|lecturing|tutoring)\b
  chinese_cue: "^教|讲课|授课|辅导"
  staff: true
  mood: busy
  middle:
    - [giving a lesson, teaching, 🧑‍🏫, "podium, lectern, blackboard, desk", ""]
    - ["!working through an example", writing on the board, ✏️, "blackboard, whiteboard", covered in notes]
    - [answering questions, teaching, 🙋, "podium, lectern, desk", ""]
    - [marking work, marking papers, 📝, "desk, podium, table", ""]
- cue: \b(studying|revising|researching|learning|homework|lessons|class|classes)\b
  chinese_cue: "学习|复习|研究|功课|作业|上课|上学|查资料"
  mood: absorbed
  middle:
    - ["{task}", studying, 📚, &desk "computer desk, reading desk, library table, desk, student seating, table, seating", ""]
    - [taking notes, taking notes, 📝, *desk, ""]
    - ["!looking something up", browsing the books, 🔎, "bookshelf, bookcase", ""]
    - [going over the notes, reading, 🧐, *desk, ""]
- cue: \b(writing|drafting|editing|composing)\b
  chinese_cue: "写|起草|编辑|作曲"
  mood: absorbed
  middle:
    - ["{task}", writing, ✍️, *desk, covered in papers]
    - [rereading the last pages, reading, 🧐, *desk, ""]
    - [making corrections, writing, 📝, *desk, covered in papers]
    - [thinking what comes next, gazing into space, 💭, *desk, ""]
- cue: \b(painting|drawing|sketching|sculpting|exhibition)\b
  chinese_cue: "画|素描|雕"
  mood: absorbed
  middle:
    - ["{task}", painting, 🎨, &easel "easel, desk, table, bench", ""]
    - [mixing colours, mixing paint, 🖌️, *easel, ""]
    - [standing back to look, looking at a picture, 🖼️, *easel, ""]
- cue: \b(cooking|baking|kneading)\b
  chinese_cue: "做[饭菜]|烧[饭菜]|炒|烤|蒸|煮|[和揉]面|烹"
  staff: true
  mood: busy
  middle:
    - [weighing ingredients, weighing things out, ⚖️, "table, counter", ""]
    - ["{task}", cooking, 🥖, "oven, stove, cooking area", hot]
    - [washing the pans, washing up, 🧽, sink, full of dishes]
- cue: \b(exercising|training|jogging|swimming)\b
  chinese_cue: "锻炼|训练|跑步|游泳|太极|健身"
  middle:
    - [warming up, stretching, 🤸, &gym "weight, mat, track, lawn, garden", ""]
    - ["{task}", exercising, 🏃, *gym, ""]
    - [catching a breath, resting, 😮‍💨, "bench, chair", ""]
- cue: \b(gardening|weeding|planting|digging)\b
  chinese_cue: "种[花菜地]|除草|浇[花水]|园艺|翻地"
  middle:
    - ["{task}", gardening, 🌱, &plot "garden, plot, flower bed, greenhouse", ""]
    - [pulling weeds, gardening, 🌿, *plot, ""]
    - [watering the plants, watering, 💧, *plot, ""]
- cue: \b(strolling|walking)\b
  chinese_cue: "散步|遛|闲逛"
  mood: peaceful
  middle:
    - [taking the air, strolling, 🌳, "garden, path, bridge, footbridge, pond", ""]
    - [sitting a while, sitting quietly, 🪑, "bench, chair, garden", ""]
    - [watching the birds, looking round, 🐦, "pond, tree, garden, footbridge", ""]
- cue: \breading\b
  chinese_cue: "[看读][书报]|阅读"
  middle:
    - ["!choosing a book", browsing the books, 📚, "bookshelf, bookcase, shelf", ""]
    - [reading, reading, 📖, &reading "reading desk, sofa, armchair, table, chair, bench, seating", ""]
    - [leafing through a magazine, reading, 📰, *reading, ""]
- cue: housework|\b(cleaning|chores)\b
  chinese_cue: "家务|打扫|洗衣"
  middle:
    - [dusting, dusting, 🧹, "shelf, table, desk", ""]
    - [sorting the laundry, folding clothes, 🧺, "closet, wardrobe, bed", ""]
    - ["!scrubbing the sink", cleaning, 🧽, kitchen sink, soapy]
    - [writing a list, writing, 📝, "table, desk", ""]
- cue: \b(relaxing|resting|lingering|time at home|keeping away|visiting)\b
  chinese_cue: "休息|歇|闲坐|避开|串门|拜访|^到.*看看"
  mood: calm
  middle:
    - [sitting comfortably, relaxing, 🛋️, *seat, ""]
    - ["!playing some music", playing music, 🎵, "piano, guitar, harp, fiddle, violin", ""]
    - [reading, reading, 📖, *seat, ""]
    - ["!playing a game", playing a game, 🎲, "game console, pool table, chessboard", ""]
    - [daydreaming, gazing into space, 💭, *seat, ""]
# Anything else, at the objects nearest to it in meaning.
- cue: ""
  staff: true
  mood: busy
  middle:
    - ["{task}", working, 💼, "?", ""]
    - [checking the work so far, looking something over, 🧐, "?", ""]
    - [pressing on with the work, working, 💪, "?", ""]
    - [putting things in order, tidying up, 🗂️, "?", ""]
