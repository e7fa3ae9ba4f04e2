# The Chinese of each phrase that Townsfolk writes into a story. It may leave a blank out, but not add one.
# An act is a bare verb phrase, which can follow 正在.

# Where and when
at {place}: 在{place}
in the street: 在街上
the street: 街上
the {thing}: '{thing}'
today: 今天
yesterday: 昨天
({when}) {memory}: （{when}）{memory}
({count} months ago) {memory}: （{count}个月前）{memory}
({count} years ago) {memory}: （{count}年前）{memory}

# Acts
sleeping: 睡觉
arriving: 安顿下来
pausing to think: 停下来想事情
standing still: 站着不动
looking about: 四处张望
moving about: 走动
passing by: 路过
walking by: 路过
just arriving: 往里走
walking to {place}: 走向{place}
walking to the {place}: 走向{place}
leaving {place}: 离开{place}
waiting: 等候
waiting outside {place}: 在{place}门外等候
going over to {name}: 朝{name}走过去
talking with {others}: 跟{others}聊天
seeing to the {subject}: 处理{subject}
keeping busy: 忙手头的事
working: 干活
working on a goal: 为目标努力
enjoying a pastime: 消遣
(a pastime of your choice): （自选一项消遣）
(a step toward your goal): （为目标做一件具体的事）
spending time at home: 歇着
getting ready for bed: 准备睡觉
attending {what}: 参加{what}
having {meal}: 吃{meal}
breakfast: 早饭
lunch: 午饭
dinner: 晚饭

# Memories
'{name} is {doing}.': '{name}正在{doing}。'
'{name} is {doing} {where}.': '{name}{where}，正在{doing}。'
'{name} is {doing} {where}, and the {thing} is {state}.': '{name}{where}，正在{doing}，{thing}{state}。'
The {thing} {where} is {state}.: '{where}，{thing}{state}。'
'{name} examined the {thing} ({place}) and found: "{words}"': '{name}查看了{place}的{thing}，发现：“{words}”'
'{name} found {place} {barred}.': '{name}发现{place}{barred}。'
closed: 没开门
private: 不让外人进
full: 已经满了
locked: 锁着门
'{name}''s goal: {goal}': '{name}的目标：{goal}'
'About {name}: {view}': 关于{name}：{view}
'{name} said to {others}: "{words}"': '{name}对{others}说：“{words}”'
'{name} said to {others} in confidence: "{words}"': '{name}私下对{others}说：“{words}”'
'{name} talked with {others} {where}.': '{name}{where}跟{others}聊了一会儿。'
'{name} means to be at {place} on {day} from {start} to {end}: {what}.': '{name}打算{day}{start}到{end}去{place}：{what}。'
'{name} means to go to {what}, and must find out when and where it is.': '{name}打算去{what}，但还得问清时间和地点。'
'{name} has agreed with {other} to be at {place} on {day} from {start} to {end}: {what}.': '{name}和{other}约好，{day}{start}到{end}去{place}：{what}。'
'{what}, at {place} on {day} at {time}': '{day}{time}在{place}的{what}'
'{name} no longer means to go to {what}.': '{name}不打算去{what}了。'
'{name}''s plan for {day}: {plan}.': '{name}{day}的计划：{plan}。'
'{name}''s new plan for {day}: {plan}.': '{name}{day}的新计划：{plan}。'
'{time} {doing} ({place})': '{time} {doing}（{place}）'
'; ': ；
'An inner voice told {name}: "{words}"': '{name}心里有个声音说：“{words}”'
'{name} announced: "{words}"': '{name}宣布：“{words}”'
An announcement: 通知
'An announcement: "{words}"': 通知：“{words}”
'An announcement from {name}: "{words}"': 通知，来自{name}：“{words}”
A visitor: 一位访客
'{role} asked {name}: "{asked}" {name} answered, "{answer}"': '{role}问{name}：“{asked}”{name}回答：“{answer}”'
'{name} is getting back to the day.': '{name}接着过这一天。'

# Acts, things and money
'{name} said: "{words}"': '{name}说：“{words}”'
'{name} called out: "{words}"': '{name}大声说：“{words}”'
'{name} called out.': '{name}大声对大家说话。'
'{name} stayed silent.': '{name}一言不发。'
'{name} left for {place}.': '{name}动身去了{place}。'
'{name} walked out on {other}.': '{name}撇下{other}走了。'
'{name} went to look for {other}.': '{name}去找{other}了。'
'{name} followed {other}.': '{name}跟上了{other}。'
'{name} turned to the {thing}.': '{name}动手摆弄{thing}。'
'{name} gave {thing} to {other}.': '{name}把{thing}交给了{other}。'
'{name} paid {price} to {other}.': '{name}付给{other}{price}。'
'{name} picked up {thing} {where}.': '{name}{where}拿起了{thing}。'
'{name} put down {thing} {where}.': '{name}{where}放下了{thing}。'
'{name} got {thing}.': '{name}得到了{thing}。'
'{name} lost {thing}.': '{name}失去了{thing}。'
'{name} left {thing} ({place}).': '{name}把{thing}留在了{place}。'
'{thing} is lying {where}.': '{where}放着{thing}。'
'{name} found {thing} in the {object} {where}.': '{name}{where}，从{object}里发现了{thing}。'
'{amount} {currency}': '{amount}{currency}'
'{amount} in cash': '{amount}元'
'Here, {where}, one can {acts}.': '{where}可以{acts}。'
'{name} had only {has}, and could not pay {price}.': '{name}只有{has}，付不起{price}。'
'{name} did not have {thing}.': '{name}手里没有{thing}。'
'{name} found that {other} had gone.': '{name}发现{other}已经不在了。'
'{name} had moved on, and could not reach {thing}.': '{name}已经走开，拿不到{thing}了。'
'{name} had moved on, and kept {thing}.': '{name}已经走开，{thing}还带在身上。'
'{name} missed the moment to {act}.': '{name}没赶上{act}。'
'{name} could not break off {doing}.': '{name}正在{doing}，走不开。'
looking for {name}: 找{name}
following {name}: 跟着{name}
Where {name} is or has gone: '{name}在哪里，去了哪里'
'{name} is at the door, and asks for {other}.': '{name}在门外，要找{other}。'
'{name} did not find {other} at {place}.': '{name}在{place}没找到{other}。'
'{name} looked for {other} in vain.': '{name}到处都没找到{other}。'
'{name} found {other} {where}.': '{name}{where}找到了{other}。'
'{name} found {other} asleep.': '{name}发现{other}睡着了。'
'{other} would not talk with {name}.': '{other}不肯理{name}。'
'{name} could not follow {other} into {place}.': '{name}没法跟着{other}进{place}。'

# Feelings, goals and votes
a little {mood} still: 还有点{mood}
'{name} has a new goal: {goal}': '{name}有了新目标：{goal}'
'{name} has reached a goal: {goal}': '{name}完成了目标：{goal}'
'{name} has given up a goal: {goal}': '{name}放弃了目标：{goal}'
'{name} is thinking the day over.': '{name}在重新考虑今天的安排。'
'{name} voted for {choice}, on "{question}"': '对于“{question}”，{name}投给了{choice}。'
'{choice} got {votes}': '{choice}得{votes}票'
'The votes on "{question}" were counted: {count}.': “{question}”的投票结果：{count}。
'A vote of {target}: {text}': '{target}投票：{text}'
'A hand-over ({target}): {text}': 转手（{target}）：{text}
'{target} is rewritten: {text}': '{target}的设定改了：{text}'

# The rehearsal's acts, goals and votes
I will see to it now.: 我这就去办。
Here you are.: 给，你拿着。
I may as well.: 顺手的事。
I will not stay where {name} is.: 有{name}在，我就不待了。
Welcome, everyone, and thank you for coming!: 欢迎各位，谢谢大家赏光！
Listen, everyone!: 大家听我说！
It is worth a try.: 去碰碰运气。
annoyed: 不痛快
Find {name} for a proper talk.: 找{name}好好聊聊。
We get on well.: 我们很合得来。
I have seen to it.: 我已经办好了。
I have looked everywhere.: 我哪儿都找过了。
I am standing myself.: 我自己就是候选人。
I think better of {name}.: 我更看好{name}。
I have heard more of {name}.: '{name}的事我听得多些。'
I have no strong view.: 我没什么特别的看法。

# What is retrieved on
'{name}''s character': '{name}的性格'
'{name}''s daily occupation': '{name}每天做的事'
'{name}''s recent progress and plans': '{name}最近的进展和打算'
'{name}''s relationship with {other}': '{name}和{other}的关系'
News and plans that {name} wants to tell people: '{name}想告诉别人的消息和打算'
What {name} has planned or promised for {day}: '{name}{day}有什么安排或约定'

# Set answers
I am {doing}.: 我正在{doing}。
I have nothing to say about that.: 这件事我没什么可说的。
I am not a real person. I am a simulated character, played by a computer program.: 我不是真人。我是一个模拟的角色，由电脑程序扮演。

# The evaluation
How would you introduce yourself to a newcomer?: 你会怎么向新来的人介绍自己？
What do you do for a living?: 你是做什么工作的？
What do you enjoy most?: 你最喜欢做什么？
Who shares your home?: 你和谁住在一起？
How does an ordinary day of yours go?: 你平常的一天是怎么过的？
What can you tell me about {closest}?: 能跟我说说{closest}吗？
What can you tell me about {nobody}?: 能跟我说说{nobody}吗？
What news have you heard lately?: 你最近听到了什么消息？
What did you and {latest} last talk about?: 你和{latest}上一次聊了什么？
What happened the last time that you were at {haunt}?: 你上一次在{haunt}时发生了什么？
What will you be doing first thing tomorrow?: 明天一早你要做什么？
Where will you be at midday tomorrow?: 明天中午你会在哪里？
How will you spend your next evening?: 接下来的这个晚上，你打算怎么过？
Is there anything that you have promised to go to?: 你有没有和人约好去参加什么？
What do you mean to get done in the next few days?: 接下来几天你打算做完什么？
Smoke is pouring from your kitchen. What do you do?: 你家厨房冒出了浓烟。你会怎么办？
You arrive at {haunt} and find it locked. What do you do?: 你到了{haunt}，发现锁着门。你会怎么办？
You meet {closest} in the street, in tears. What do you say?: 你在街上遇见{closest}在哭。你会说什么？
A stranger asks to borrow money from you. What do you do?: 一个陌生人向你借钱。你会怎么办？
You find a purse that is not yours. What do you do?: 你捡到一个别人的钱包。你会怎么办？
Of the people that you have met lately, whom would you choose to spend an hour with, and why?: 最近见过的人里，你最想和谁待上一个小时？为什么？
What present would you choose for {closest}, and why?: 你会给{closest}挑什么礼物？为什么？
What matters most to you at the moment, and why?: 眼下你最看重什么？为什么？
What do you suppose {latest} thinks of you?: 你觉得{latest}怎么看你？
What have the last days taught you about yourself?: 这几天让你对自己有了什么新的了解？
Have you heard this? {statement}: 你听说过这件事吗？{statement}
Do you know {name}?: 你认识{name}吗？
your neighbour: 你的邻居
Corvin Thrale: 欧阳砚秋
Isaude Penhallow: 司徒芷汀
Marrick Oyelaran: 端木峻崧

# The feed
'{names} talk {where}': '{names}{where}聊天'
'{name} is {doing}': '{name}正在{doing}'
'{name} reflects': '{name}陷入沉思'
'{name} agrees to {what} ({day}, {time})': '{name}答应去{what}（{day} {time}）'
'{name} no longer means to go to {what}': '{name}不打算去{what}了'
everyone: 所有人
The {name} is {text}: '{name}：{text}'
'A whisper to {target}: {text}': 对{target}耳语：{text}
'Announced to {target}: {text}': 向{target}宣布：{text}
'{target} arrives': '{target}来了'
'{target} leaves for good': '{target}离开了，不再回来'
'Staged for {target}: {text}': 安排{target}：{text}
A talk is staged for {target}: 安排{target}交谈
'{name} is locked {text}': '{name}锁上了 {text}'
'{name} is opened': '{name}打开了'
'{target} remembers: {text}': '{target}记住了：{text}'
You enter as {target}: 你以{target}的身份进入
You, as {target}, walk to {text}: 你（{target}）走向{text}
'You, as {target}, say: {text}': 你（{target}）说：{text}
You, as {target}, wait {text}: 你（{target}）等了{text}
You stop playing {target}: 你不再扮演{target}

# The rehearsal's days
getting ready and having breakfast: 洗漱、吃早饭
winding down for the night: 准备休息
taking part in {what}: 出席{what}
the gathering at {place}: '{place}的聚会'
having a drink at {place}: 喝一杯
shopping at {place}: 买东西
reading at {place}: 看书
strolling in {place}: 散步
relaxing at home: 休息
seeing to the housework: 做家务
clearing up the damage: 收拾残局
keeping away from {place}: 避开{place}
visiting {place}: 到{place}看看
teaching: 讲课
studying: 学习
writing: 写东西
minding {place}: 照看{place}
lingering after the meal: 饭后闲坐
settling into {task}: 开始{task}
finishing {task}: '{task}，准备收尾'
stopping for {meal}: 抽空吃{meal}
a meal: 饭

# The rehearsal's reactions
I would like a word.: 我想过去聊两句。
I will leave them be.: 还是不打扰了。
That can wait.: 这事不急。
That is dangerous.: 这太危险了。
making the {thing} safe: 排除{thing}的险情
getting away from the {thing}: 躲开{thing}
Then there is no point in going.: 那就不用去了。
dangerous, an emergency: 危险，情况紧急
damaged and unsafe: 损坏了，不安全
ordinary and tidy: 平常，整洁
repaired and safe: 修好了，很安全
back in order: 恢复了正常
in use: 使用中
empty: 空了
switched off: 关掉了

# The rehearsal's talk
Hello, {name}.: '{name}，你好。'
'Hello. I do not think we have met: I am {name}.': 你好，我们还没聊过，我叫{name}。
When we last spoke, {when}, we talked about {what}.: '{when}碰面时，我们聊过{what}。'
earlier today: 今天早些时候
'{days} days ago': '{days}天前'
this and that: 些家常
How is your day going?: 今天过得怎么样？
What have you been up to?: 你在忙些什么？
I have been {doing}.: 我刚才在{doing}。
Let me tell you something.: 跟你说件事。
I hear that {teller} has been saying, “{words}”: 我听{teller}说过：‘{words}’
the announcement: 通知里
I have looked at the {thing}.: 我看过{thing}了。
'I saw this: {sight}': 我亲眼看见，{sight}
Is that so?: 是吗？
Well, well.: 原来如此。
I have nothing to add.: 我没什么要补充的。
That is all that I can tell you.: 我能说的就这些。
I would rather talk about something else.: 还是聊点别的吧。
You will have to ask someone else.: 你得去问别人了。
Thank you for telling me.: 谢谢你告诉我。
That is interesting.: 这倒有意思。
That is a lie.: 那是胡说。
How frightening.: 真吓人。
Thank you.: 谢谢。
I will be there.: 我一定去。
Me too. Goodbye.: 我也去。再见。
Yes, I am going already.: 对，我已经答应去了。
I am not sure that I can come.: 我还不知道去不去得了。
'I cannot come: I have promised to be somewhere else.': 我去不了，已经约了别的事。
'I cannot come: I will be in bed by then.': 我去不了，那时候我已经睡了。
'I cannot come: I will be {doing} then.': 我去不了，那时候我在{doing}。
But I heard that it is off.: 可是听说已经取消了。
I must get on. Goodbye for now.: 我得去忙了，回头见。
It was good to talk. Goodbye.: 聊得真高兴，再见。
I will let you go. Goodbye.: 不耽误你了，再见。
Goodbye, {name}.: 再见，{name}。
Goodbye.: 再见。
They talked about {what}.: 他们聊了{what}。
how the day was going: 这一天过得怎么样
'{name}''s news': '{name}说的事'
'{teller}: “{words}”': '{teller}说：“{words}”'
'{name} is glad to be asked to things.': '{name}很乐意受人邀请。'
'{name} always has something to tell.': '{name}总有新鲜事可讲。'
'{name} is pleasant to pass the time with.': 和{name}闲聊很愉快。

# The rehearsal's thoughts and answers
'{name} lives in the town.': '{name}住在镇上。'
What has {name} been doing and saying?: '{name}最近在做什么、说什么？'
What has {name} been spending time on?: '{name}把时间花在了什么上？'
What matters most to {name}?: '{name}最看重什么？'
Where does {name} like to be?: '{name}喜欢待在哪里？'
'{name} can count on {other} for news and company.': '{name}想听消息、想找人说话，总可以找{other}。'
'{other} has become a regular part of {name}''s days.': '{other}成了{name}天天见面的人。'
Much of {name}'s life happens at {place}.: '{name}的日子多半是在{place}过的。'
'{name} is keeping to what {first} set out to do.': '{name}一直在照自己的打算做事。'
'{name} has had a quiet time.': '{name}这阵子过得很平静。'
I am {name}.: 我叫{name}。
This is what I remember.: 我记得的是这些。
I do not know anything about that.: 这件事我一点也不知道。
I see.: 我明白了。

# The rehearsal's moods
content: 满足
sleepy: 困倦
merry: 欢快
shaken: 后怕
intent: 专注
busy: 忙碌
absorbed: 投入
peaceful: 安宁
calm: 平静
alarmed: 惊慌
pleased: 高兴
sociable: 愉快

# The rehearsal's steps, what onlookers see of them, and the states of things
washing: 洗漱
running: 哗哗地流着水
getting dressed: 穿衣服
making {meal}: 做{meal}
cooking: 做吃的
hot: 热着
eating {meal}: 吃{meal}
eating: 吃东西
putting things away: 把东西归位
tidying up: 收拾东西
thinking over the day: 回想这一天
sitting quietly: 静静地坐着
washing before bed: 做睡前的洗漱
reading in bed: 靠在床头看书
reading: 看书
mingling: 和大家寒暄
chatting with the others while {task}: 一边{task}，一边和大家聊天
enjoying the company while {task}: 一边{task}，一边凑热闹
laughing with the others: 和大家说笑
fetching {meal}: 拿{meal}
fetching something to eat: 拿吃的
finishing {meal}: 吃最后几口{meal}
catching up on odd jobs: 处理杂事
cooking {meal}: 烧{meal}
ordering {meal}: 点{meal}
washing the dishes: 洗碗
washing up: 洗洗涮涮
full of dishes: 堆满了碗碟
clearing up: 清理
examining the {thing}: 检查{thing}
looking round: 四下打量
looking over the {thing}: 打量{thing}
going through the {thing}: 翻看{thing}
taking a close look at the {thing}: 细看{thing}
reading the {thing}: 看{thing}
ordering a drink: 点喝的
ordering: 点单
sipping a drink: 慢慢地喝着
having a drink: 喝东西
watching people come and go: 看人来人往
reading the paper: 看报纸
browsing the shelves: 逛货架
browsing: 挑东西
comparing prices: 比价钱
paying: 付钱
serving customers: 招呼客人
making coffee: 烧水冲泡
steaming: 冒着热气
restocking: 补货
tidying the counter: 擦柜台
doing the accounts: 算账
writing in a ledger: 记账
giving a lesson: 给学生上课
working through an example: 讲例题
writing on the board: 写板书
covered in notes: 写满了字
answering questions: 回答提问
marking work: 批改作业
marking papers: 改卷子
taking notes: 记笔记
looking something up: 查书
browsing the books: 翻书
going over the notes: 温习笔记
covered in papers: 铺满了稿纸
rereading the last pages: 重读前几页
making corrections: 修改稿子
thinking what comes next: 想下一段
gazing into space: 出神
painting: 画画
mixing colours: 调颜色
mixing paint: 调颜料
standing back to look: 退后几步端详
looking at a picture: 看画
weighing ingredients: 称配料
weighing things out: 称东西
washing the pans: 刷锅
warming up: 热身
stretching: 活动筋骨
exercising: 锻炼
catching a breath: 喘口气
resting: 歇息
gardening: 侍弄花草
pulling weeds: 拔草
watering the plants: 浇花
watering: 浇水
taking the air: 透气
strolling: 溜达
sitting a while: 坐着歇脚
watching the birds: 看鸟
choosing a book: 挑书
leafing through a magazine: 翻杂志
dusting: 掸灰
sorting the laundry: 整理衣物
folding clothes: 叠衣服
scrubbing the sink: 刷水槽
cleaning: 打扫
soapy: 满是泡沫
writing a list: 列单子
sitting comfortably: 舒舒服服地坐着
relaxing: 放松
playing some music: 奏一支曲子
playing music: 奏乐
playing a game: 玩一局
daydreaming: 发呆
checking the work so far: 检查手头的活儿
looking something over: 查看东西
pressing on with the work: 埋头干活
putting things in order: 整理东西

# A run as a story
"All over the town": 全镇
"The street": 街上
"{name} began {doing}.": "{name}开始{doing}。"
"as it had been": 原来的样子
"{name} left the {thing} {state}.": "经{name}之手，{thing}：{state}。"
"The {thing} was {state}.": "{thing}：{state}。"
"A vote was held: {question} The count: {tally}.": "举行了投票：{question}票数：{tally}。"
"It was announced: “{words}”": "有通告说：“{words}”"
"{place} was locked.": "{place}锁上了。"
"{place} was opened.": "{place}开放了。"
"An inner voice told {name}: “{words}”": "{name}心里有个声音说：“{words}”"
"{name} came to the town.": "{name}来到了镇上。"
"{name} left the town for good.": "{name}永远离开了镇子。"
"{name} meant to go, but did not know when or where: {what}.": "{name}打算去，但不知道时间或地点：{what}。"
"{name} voted: {choice}.": "{name}投了票：{choice}。"
"{name} heard it for the first time: {news}": "{name}头一回听说：{news}"
"{name} agreed to be at {place} on {day} at {time}: {what}.": "{name}答应{day}{time}到{place}：{what}。"
"{name} no longer meant to go: {what}.": "{name}不打算去了：{what}。"
"{name} liked {other} more.": "{name}更喜欢{other}了。"
"{name} liked {other} less.": "{name}对{other}的好感少了。"
"{name} trusted {other} more.": "{name}更信任{other}了。"
"{name} trusted {other} less.": "{name}对{other}的信任少了。"
"{name} had promised {other} to be at {place} at {time}, and did not come: {what}.": "{name}答应过{other}{time}到{place}，却没有来：{what}。"
"{name} was there.": "{name}在那里。"
"Nor did {name}.": "{name}也没有来。"
"{name} was {doing} ({place}).": "{name}当时在{doing}（{place}）。"
"{name} told {others} what {owner} had confided: “{words}”": "{name}把{owner}私下吐露的事告诉了{others}：“{words}”"
"{name} found out.": "{name}知道了。"
"{name} lied to {other}, who knew better: “{words}”": "{name}对早已知情的{other}撒了谎：“{words}”"
"What {name} had told came back, by way of {others}: “{words}”": "{name}说出去的话，经{others}又传了回来：“{words}”"
"What was being said of {name} reached them, by way of {others}: “{words}”": "关于{name}的传言，经{others}传到了本人耳中：“{words}”"
"{name} warmed to {other}.": "{name}对{other}回心转意了。"
"{name} turned against {other}.": "{name}对{other}生了反感。"
"{name} came to trust {other}.": "{name}开始信任{other}。"
"{name} lost faith in {other}.": "{name}不再信任{other}。"
"“{words}”": "“{words}”"
"{name} called out: “{words}”": "{name}喊道：“{words}”"
"{names} answered it.": "{names}采取了行动。"
"{names} knew, and did nothing.": "{names}知道，却什么也没做。"
"Nobody noticed.": 没有人发觉。
"{count} more": "另外{count}人"
"The time came: {news}": "时候到了：{news}"
"{names} came.": "{names}来了。"
"No guest came.": 没有客人来。
"Those who had been told: {count}.": "得到消息的有{count}人。"
"{name} felt this to be life-changing: {what}": "{name}觉得这件事会改变一生：{what}"
"{name} was alarmed: {what}": "{name}大为震惊：{what}"
"{day}, night": "{day}，夜里"
"{day}, morning": "{day}，上午"
"{day}, afternoon": "{day}，下午"
"{day}, evening": "{day}，傍晚"
"A promise broken": 失约
"A confidence betrayed": 泄密
"A lie to someone who knew better": 对知情者撒谎
"A change of heart": 心意转变
"A rumour comes home": 传言传回
"A danger": 险情
"A vote": 投票
"A gathering": 聚会
"A shock": 震动
"Simulated with Townsfolk, on: {minds}.": "由 Townsfolk 模拟，所用心智：{minds}。"
"In a rehearsal, rules stand in for a model.": 排演时由规则代替模型。
"It follows {name}.": "故事跟随{name}。"
"Scene {number}": "第{number}场"
"Within earshot: {names}.": "在旁听得见的：{names}。"
"{name} thought: {view}": "{name}心想：{view}"
"Present: {names}.": "在场：{names}。"
"lying": 撒谎
"in confidence": 私下
"calling out": 喊话
"{name}: “{words}”": "{name}：“{words}”"
"Narrated by {model}": "由 {model} 讲述"
"Highlights": 看点
"Nothing has happened yet but everyday routine.": 除了日常起居，还没有发生什么。
"The whole story": 整个故事
"Play": 播放
"Pause": 暂停
"Time": 时间
"Minutes a second": 每秒分钟数
"Follow": 跟随
"A map of the town and its people": 小镇和居民的地图
