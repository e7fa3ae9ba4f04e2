# One person's memories, and queries with the keys of the memories that answer them. All are model-written and
# model-labelled. Queries come in the kinds that agents ask: by a name, in a memory's own words, and in other words.
memories:
  party: 沈玉兰星期五晚上要在望江茶馆办中秋茶会。
  promise: 我答应沈玉兰带一篮柿子去茶会。
  ferry: 渡船月底就要停航，以后过河只能走新桥。
  petition: 周晓棠在渡口请大家在联名信上签字。
  eyes: 周德海说他的眼睛快看不清航标了。
  bump: 周德海靠岸时撞上了石阶。
  smoke: 马记点心铺的蒸笼冒着黑烟。
  cakes: 马春花今年要做三百个桂花月饼。
  rumour: 马春花说茶馆要卖给外地老板。
  clinic: 林静下个月要请县医院的医生来义诊。
  pressure: 林静替顾文清量了血压，说有点高。
  photo: 顾文清发现了一张一百年前的老照片。
  annals: 顾文清在文化站编写镇志。
  portrait: 陆远想给老船工拍一张肖像。
  attic: 陆远租了沈家的阁楼，每月六百块。
  park: 何建平打算把码头改成一个小公园。
  quarrel: 何建平和周晓棠在街上吵了起来，谁也不肯让步。
  cards: 沈小满正在画一套明信片。
  job: 沈小满收到了上海一家设计公司的录用通知。
  debt: 赵大勇还欠我两千块钱没还。
  repair: 赵大勇给船底刷了一遍桐油。
  dog: 我家的小黄狗昨天跑丢了，到现在还没回来。
  roof: 一下大雨，厨房的屋顶就漏水。
  fever: 我前天发烧，在床上躺了一整天。
  mother: 母亲去世已经三年了，我还常常梦见她。
  wedding: 表妹明年春天要出嫁了。
  exam: 儿子这次数学考了全班第一。
  bike: 我停在巷口的自行车被人偷走了。
  flood: 那年发大水，半条街都泡在水里。
  noodles: 我早上吃了一碗葱油面。
  chess: 我下午在树下和邻居下了两盘象棋。
  erhu: 我每天晚饭后拉半个小时二胡。
  garden: 我在后院种了番茄和黄瓜。
  train: 我买好了去杭州的火车票。
  price: 猪肉又涨了三块钱一斤。
  power: 昨夜全镇停电，我们点着蜡烛坐到半夜。
  insomnia: 我最近总是翻来覆去睡不着。
  gift: 女儿从北京给我寄来一条羊毛围巾。
  fish: 我在河湾钓到一条五斤重的鲤鱼。
  retire: 我打算干到年底就不再上班了。
  smoking: 我已经二十天没碰香烟了。
  lottery: 隔壁老李买彩票中了五万块。
  baby: 楼上的小两口刚添了一对双胞胎。
  key: 我把备用钥匙藏在门口的花盆底下。
  frost: 天气预报说周末要降温，夜里有霜。
  apology: 我为那天的气话向哥哥赔了不是。
  teaching: 周晓棠在镇小学讲课。
  counter: 沈玉兰在望江茶馆擦柜台。
  paper: 何建平在文化站看报纸。
  walk: 林静在渡口散步。
  shelf: 马春花在马记点心铺整理货架。
  tea: 陆远在望江茶馆喝茶。
  sweeping: 我在家里扫地。
  washing: 我在家里洗衣服。
  dishes: 我在家里洗碗。
  bench: 我在渡口的长椅上坐了一会儿。
  queue: 我在卫生所门口等人。
  dressing: 我在家里穿衣服。
  dust: 我在家里擦桌子。
  passing: 赵大勇从街上路过。
queries:
  names:
    周德海: [eyes, bump]
    我和沈玉兰的关系: [party, promise, counter]
    马春花最近在做什么、说什么？: [cakes, rumour, shelf]
    林静: [clinic, pressure, walk]
    我和顾文清的关系: [pressure, photo, annals]
    陆远最近在做什么、说什么？: [portrait, attic, tea]
    何建平: [park, quarrel, paper]
    我和沈小满的关系: [cards, job]
    赵大勇最近在做什么、说什么？: [debt, repair, passing]
    周晓棠: [petition, quarrel, teaching]
  same words:
    茶会是什么时候？: [party, promise]
    渡船什么时候停航？: [ferry]
    你的狗找到了吗？: [dog]
    屋顶还漏水吗？: [roof]
    月饼做好了没有？: [cakes]
    你的自行车呢？: [bike]
    钥匙放在哪里？: [key]
    昨天停电了吗？: [power]
    那张老照片是谁找到的？: [photo]
    联名信有多少人签了？: [petition]
    你儿子考得怎么样？: [exam]
    猪肉现在多少钱？: [price]
  other words:
    最近有什么聚会吗？: [party, promise]
    谁的视力出了问题？: [eyes]
    哪里好像着火了？: [smoke]
    谁找到了新工作？: [job]
    有人向你借过债吗？: [debt]
    你养宠物吗？: [dog]
    你最近生过病吗？: [fever]
    你想念哪位亲人？: [mother]
    有谁快结婚了？: [wedding]
    孩子的学习成绩好不好？: [exam]
    镇上有盗窃案吗？: [bike]
    这里闹过洪灾吗？: [flood]
    你会什么乐器？: [erhu]
    你自己栽蔬菜吗？: [garden]
    你有出门旅行的安排吗？: [train]
    你失眠吗？: [insomnia]
    你收到过什么礼物？: [gift]
    你准备什么时候退休？: [retire]
    谁和谁发生了争执？: [quarrel]
    谁家生孩子了？: [baby]
    过几天会变冷吗？: [frost]
    你跟谁道过歉？: [apology]
