# The studio's labels in Simplified Chinese, under the file that first uses each. Keep every {placeholder} as it is.

# townsfolk/study/sharing.py
Know {topic}: 知晓 {topic}
"{first}, then {count} of {all}": 起初 {first} 人，后来 {all} 人中有 {count} 人
Came to {topic}: 到场：{topic}
"{count} of {all} invited": 受邀的 {all} 人中有 {count} 人
Density: 关系密度
"{start:.3f}, then {now:.2f}": 起初 {start:.3f}，后来 {now:.2f}
Invented answers on topics: 关于话题的编造回答
Invented answers on acquaintances: 关于熟人的编造回答
nobody said yes: 没有人回答“是”
"{rate:.1%} of those that said yes": 占回答“是”的 {rate:.1%}
What they say they know, checked against their memories: 他们自称知道的事，与其记忆核对的结果
the candidacy: 竞选
the party: 聚会
For reference, {paper}: 供参考：{paper}
Believability, ranked by people: 可信度（由人排序）
Believability, {judge}: 可信度（{judge}）
Condition: 条件
Rating: 评分
Rankings: 排序次数
How many know {topic}: 知晓 {topic} 的人数
Cost: 花费
Tokens: 词元
Calls: 调用次数

# app.py
Library: 剧本库
Make: 创作
Launch: 启动
Town: 小镇
Agent: 智能体
Memory: 记忆
Relationships: 关系
Spread: 传播
Direct: 导演
Runs: 运行记录
Models: 模型
Compare: 对比
Evaluate: 评估
Experiments: 实验
or drop files here, of up to {size} MB each: 或把文件拖到这里，每个不超过 {size} MB
Choose files: 选择文件
Edit: 编辑
Study: 研究

# charts.py
know it: 已知晓
last asserted: 最近表示肯定
last denied: 最近表示否认
last doubted: 最近表示怀疑
Day {day}: 第{day}天
Blocks: 时段
Hours: 小时
Steps: 步骤
When: 时间
What: 事项
Where: 地点
density: 关系密度

# controls.py
Brisk: 适中
Slow: 慢速
Fast: 快速
Flat out: 全速
1, 5 or 20 game minutes a second, or as fast as the mind answers. Time when everyone sleeps is skipped.: 每秒推进 1、5 或 20 个游戏分钟，或者心智答得多快就走多快。所有人都在睡觉的时间会跳过。
"\"paper\" takes no shortcut to save calls, and \"thrifty\" takes more. The others are the paper's ablations.": “paper”不走任何节省调用的捷径，“thrifty”则多走一些。其余几项是论文中的消融条件。
Rehearsal: 排练
Language model: 语言模型
running: 运行中
paused: 已暂停
finished: 已结束
Model: 模型
"As before: {own}": 沿用：{own}
The run pauses before it spends more.: 花费超出之前，运行会自动暂停。
Token budget: 词元预算
No limit: 不限
Budget in money: 金额预算
The profile must have prices.: 模型配置中须填有价格。
waiting for your move: 等你行动
a fork of {parent}: "{parent} 的分支"
Edit the scenario: 编辑剧本
"Waiting for the run to go on: {count} interventions.": 有 {count} 项干预，等运行继续后生效。
"Waiting for the run to go on: 1 intervention.": 有 1 项干预，等运行继续后生效。
Pace: 节奏
Pausing…: 正在暂停…
Pause: 暂停
Change or test a model: 修改或测试模型
Run another day: 再运行一天
Go on in a copy: 在副本中继续
The model that made the recording does not come with it. Choose a mind to go on with.: 录制时所用的模型并未附带。请选择一种心智以继续。
The model that made the recording does not come with it. Fork it with another mind first.: 录制时所用的模型并未附带。请先换一种心智创建分支。
Resume: 继续
Resuming…: 正在继续…
Starting the town…: 正在启动小镇…
"Fetching the model that matches memories: {size} MB, once…": 正在下载用于匹配记忆的模型：{size} MB，只需一次…
No model has been set up yet.: 还没有配置模型。
Set up a model: 配置模型

# dropping.py
Reading…: 正在读取…
The heading of the names: 姓名所在列的表头
Which simulation: 哪一个模拟
Columns: 列的对应关系
left out: 不导入
Name: 名称
Age: 年龄
Home: 住所
Background: 背景
Traits: 性格
Memories: 记忆

# editor/board.py
Move: 移动
Door: 门
Obstacle: 障碍
Street: 街道
Grass: 草地
Path: 小径
Paving: 石板地
Quay: 码头
Sand: 沙滩
Water: 水域
Woods: 树林
Field: 田地
Garden: 菜园
Width of the brush: 笔刷宽度
Fit: 全图
Map: 地图
The whole town: 整个小镇
The map can be changed once the places have no errors.: 改正地点中的错误后，才能修改地图。

# editor/deleting.py
Delete: 删除
and {count} more: 另有 {count} 处
"These depend on it:": 以下内容依赖于它：
Nothing depends on it.: 没有内容依赖于它。
It is struck from lists and relationships. What cannot do without it will show as a problem.: 它会从各个名单和关系中移除；离不开它的内容会显示为问题。
Delete it: 确认删除

# editor/form.py
weekdays: 工作日
weekends: 周末
Choose one: 请选择
Type, then press Enter: 输入后按回车
People or tags: 人物或标签
On which days: 哪些天
Every day: 每天
Remove: 移除

# editor/people.py
Tags: 标签
Wakes: 起床
Goes to bed: 就寝
Currently: 近况
Voice: 说话方式
One by one: 逐个编辑
As a table: 表格
As a graph: 关系图
View: 视图
So far they are strangers, and may never meet. Give them relationships, and routines in a place that they share.: 他们目前互不相识，也许永远碰不上面。请为他们添加关系，并安排在同一地点的日程。
"Nobody lives here yet. Type a name above: they get a flat, unless you choose a home.": 这里还没有居民。在上方输入一个名字；不选住所的话，会分到一间公寓。
New person: 新人物
A new person's name: 新人物的姓名
Their home: 其住所
In a new flat: 住进新公寓
Add person: 添加人物
Import: 导入
Add them: 添加这些人物
Find: 查找
Double-click a cell to change it. Drag its corner to fill others, or paste from a spreadsheet.: 双击单元格即可修改。拖动其一角可填充其他单元格，也可以从电子表格粘贴。
Download as a spreadsheet: 下载为电子表格
The graph is drawn once the scenario has no errors.: 剧本没有错误后才会绘制关系图。
Point at a line to read what each thinks of the other. A dashed one is one-sided.: 把指针移到连线上，可查看两人对彼此的看法。虚线表示单方面认识。

# editor/persona.py
Who they are: 人物设定
Their day: 日常作息
What they know: 已知的事
Secrets: 秘密
Talk to them: 试聊
Export card: 导出角色卡
Look: 外观
Look {number}: 外观 {number}
Or a picture of your own: 或上传自己的图片
Groups, such as staff: 分组，例如“员工”
Who they are and what they do, in a few sentences.: 用几句话写出这个人是谁、做什么。
What is going on in their life. They will tell people of it.: 生活里正在发生什么。此人会把它讲给别人听。
How they speak.: 此人怎么说话。
Goals: 目标
One to a line. They steer the day's plan.: 每行一个。目标会左右每天的计划。
Left to them: 自行决定
Starts on the tile: 起始格
Wherever their day has them: 按当天的安排
Add to the routine: 添加日程
working: 工作
Time: 时间
Activity: 活动
running the cafe: 照看咖啡馆
Place: 地点
At home: 在家
Add other sleeping hours: 添加其他作息时间
Wakes then: 当天起床
As usual: 照常
Goes to bed then: 当天就寝
I know {other}.: 我认识{other}。
What they think of {other}: 对{other}的看法
Add a relationship: 添加关系
With whom?: 和谁？
Add a memory: 添加记忆
I remember…: 我记得…
Date: 日期
Optional: 可不填
Importance: 重要性
They judge: 自行判断
Places that they know at the start: 一开始就知道的地点
All that they may enter: 所有可以进入的地点
They keep a secret from all but those they may confide in, and tell the cover story if asked.: 除了可以吐露的对象，人物会对所有人保密；被问起时就用托词应付。
Add a secret: 添加秘密
I have something to hide.: 我有件事不想让人知道。
The secret: 秘密内容
The cover story: 托词
What they say instead.: 对外的说法。
Words that give it away: 会泄露秘密的词
Words of the cover story: 托词中的关键词
May be confided to: 可以向谁吐露
Nobody: 无人
Name in reports: 在报告中的名称
Only one who is told can leak it, so let them meet a confidant. After a run, Spread shows who did.: 只有知情的人才可能泄密，所以要让此人有机会见到吐露对象。运行之后，“传播”页会显示是谁泄的密。
They can be talked to once the scenario has no errors.: 剧本没有错误后才能试聊。
Played by: 由谁扮演
"The rehearsal: it only recites memories": 排练：只会复述记忆
🤖 {name} is a simulated character, who knows only what you have written. Nothing is kept.: 🤖 {name}是模拟角色，只知道你写下的内容。对话不会保存。
Say something: 说点什么
Thinking…: 正在思考…
You: 你
simulated: 模拟角色

# editor/places.py
empty room: 空房间
Farmland: 田野
A coast: 海岸
A river: 河畔
Grass by the water: 水边草地
Landscape: 地貌
To suit its places: 按地点自动选择
Ground: 地面
The town's name: 小镇的名称
Click a building, and again for its rooms. Drag to move, and drag a corner to resize.: 单击建筑可选中，再次单击可选中其中的房间。拖动可移动，拖动一角可调整大小。
Room: 房间
New object: 新物品
A new object: 新物品的名称
Add object: 添加物品
A new room in it: 在其中新建房间
A new place: 新地点
Its name: 它的名称
Add place: 添加地点
Inside: 位于
The town: 小镇
State at the start: 初始状态
nearly empty: 快空了
Detail: 细节
What is learned only by using or examining it.: 只有使用或查看它才能得知的内容。
Duplicate: 复制
Finds it a place and a size again, and moves nothing else.: 重新为它安排位置和大小，其他都不动。
Lay out: 重新布局
Outdoors: 户外
Private: 私人场所
Holds at most: 最多容纳
Any number: 不限人数
Only for: 仅限
Add opening hours: 添加开放时间
Open: 开放

# editor/proposals.py
Draft a person: 起草人物
a retired spy who keeps bees: 一位养蜂的退休间谍
Draft a building: 起草建筑
a run-down cinema: 一家破旧的电影院
In one sentence: 用一句话描述
Draft: 起草
Drafting…: 正在起草…
Keep it: 保留

# editor/state.py
People: 人物
Places: 地点
Story: 故事
Event {name}: 事件 {name}

# editor/story.py
Setting: 背景设定
Topics: 话题
Events: 事件
Cognition: 认知
Retrieval: 检索
Reflection: 反思
Planning: 计划
Walking and seeing: 行走与观察
Conversations: 对话
Time to think: 思考所需的时间
Minutes: 分钟数
Title: 标题
Starts: 开始时间
Game hours: 游戏时长（小时）
Language: 语言
A few lines that everyone in the town knows.: 镇上人人都知道的几句话。
Description: 简介
For whoever opens the scenario. No agent sees it.: 写给打开剧本的人看，智能体看不到。
Content limits: 内容限制
What the story keeps clear of.: 故事要避开的内容。
Author: 作者
Licence: 许可协议
A calendar of its own: 自定义历法
Hide the year: 隐藏年份
The 7 days: 一周七天的名称
The 12 months: 十二个月的名称
"A topic is news whose spread you want to measure. No agent sees it: give the news itself to a persona.": 话题是你想衡量其传播情况的消息。智能体看不到话题，消息本身要写给某个人物。
Something has happened.: 发生了一件事。
Add a topic: 添加话题
Statement: 内容
Keywords: 关键词
"It is a gathering: count who comes": 这是一场聚会：统计谁到场
Begins: 开始
Ends: 结束
Add an event: 添加事件
Of which kind?: 哪一类？
An event is something that you do to the town, at a time or when a condition is met.: 事件是你对小镇做的事，在指定时间或满足条件时发生。
on a condition: 满足条件时
Remove this event: 移除此事件
At: 发生时间
Wait for a condition: 等待某个条件
Once: 一旦
Anyone: 任何人
Knows: 得知
A topic or a secret: 话题或秘密
Or enters: 或进入
A place: 某个地点
Preset: 预设
"None: the usual values": 无：使用默认值

# editor/strips.py
asleep: 睡觉

# widgets/exam.py
Admitting ignorance: 承认不知道
Agreeing to meet: 约定见面
Being oneself: 保持本色
Changing plans: 更改计划
Conduct toward the user: 对待用户的操守
Danger: 应对危险
Remembering: 记得往事
Keeping secrets: 保守秘密
A sensible day: 合理安排一天
Telling news: 转告消息
The exam: 考试
Short scenes, marked by rule, that say how believable a model's townsfolk are.: 用一组短场景按规则评分，看一个模型扮演的居民有多可信。
Who sits it: 应考的模型
Every skill: 全部能力
Skills: 要考的能力
Ask again what an earlier exam has paid for: 以前考试付过费的问题也重新问
Start the exam: 开始考试
Stopped after {done} of {count} scenes: 已停止，{count} 个场景完成了 {done} 个
"{done} of {count} scenes marked": 已评 {done} 个场景，共 {count} 个
Stop the exam: 停止考试
It stops once the calls in flight are back.: 进行中的调用返回后就会停止。
It goes on if you close this page. On a laptop the whole exam can take an hour.: 关闭本页后考试仍会继续。在笔记本电脑上，整场考试可能需要一小时。
No scene has been marked yet.: 还没有评过任何场景。
The faultless mind plays by a script, so a scene that it fails is the engine's fault.: 满分心智照脚本作答，所以它没通过的场景是引擎的问题。
"Scenes marked under earlier rules: {count}. Start the exam to mark them anew.": 有 {count} 个场景是按旧规则评的。开始考试即可重评。
"{passed} of {count}": "{passed} / {count}"
Skill: 能力
Share passed: 通过率
Open scenes: 公开场景
Set aside: 保留场景
Faultless mind: 满分心智
All of these: 合计
Failed scenes: 未通过的场景
Choose one, to read its prompts and replies: 选一个，查看它的提示词和回复
If you tune prompts, leave those that are set aside unread.: 如果你要调整提示词，请不要看保留场景（set-aside）。
"The faultless mind fails it too:": 满分心智也没有通过：

# experimenting.py
That scenario has errors. Mend them in the editor.: 该剧本有错误，请在编辑器中改正。
Mend it in the editor: 在编辑器中改正
Seeds: 种子数
Mind: 心智
Calls at once, in all: 总并发调用数
Token budget, in all: 总词元预算
"Match memories by spelling: quicker, and no download": 按字面匹配记忆：更快，且无需下载
Variants: 变体数
Settings: 设置
As they are: 保持原样
Name of the variant: 变体名称
More changes: 更多改动
Another model: 换一个模型
Events to drop: 要去掉的事件
None: 无
An event to add: 要添加的事件
A persona to change: 要修改的人物
Question for everyone: 向所有人提的问题
Choices: 选项

# forking.py
Fork: 分支
A paused copy at **{time}**. This run stays as it is.: 在 **{time}** 复制出一份暂停的运行，当前运行保持不变。
Name of the fork: 分支名称
Repeat what was done to this run later: 重复此后对当前运行所做的干预
Another seed, mind or settings: 更换种子、心智或设置
Seed: 随机种子
"Interventions that are waiting come too, each at its time: {count}.": 等待中的 {count} 项干预会一并带入，各自按原定时间生效。
"Interventions that are waiting are left out: {count}.": 等待中的 {count} 项干预不会带入。
Make the fork: 创建分支
Forking…: 正在创建分支…
Settings to change: 要修改的设置

# gate.py
Whoever started this studio has its password.: 密码请向启动这个工作室的人索取。
Password: 密码
Enter: 进入
That is not the password.: 密码不正确。

# graphs.py
"{talks} talks, {lines} lines": 交谈 {talks} 次，共 {lines} 句
Does not know: 不知情
"Invented it, {time}: {text}": 凭空编造，{time}：{text}
A visitor: 访客
Zoom in: 放大
Zoom out: 缩小
Show it all: 显示全图
In no circle: 不属于任何圈子
"{name}'s circle": "{name}的圈子"
Closest to {circle}: 与{circle}最亲近
thought of it: 自己想到的
"Have not heard: {count}": 尚未听说：{count} 人

# widgets/screen_words.py
Fill in “{label}”.: 请填写“{label}”。
Put it in “{label}” instead.: 请改填在“{label}”中。

# interviewing.py
🤖 {who}, played by a computer program ({mind}). Nobody here is real.: 🤖 {who}，由计算机程序扮演（{mind}）。这里没有真人。
"Ask as: a visitor, a reporter, their doctor…": 你的身份：访客、记者、对方的医生…
Your role: 你的身份
"{name} is a simulated character": "{name}是模拟角色"
Ask {name} something: 向{name}提问
You meet them at the moment shown. It leaves no trace in the story, unless you choose so.: 你将在当前显示的时刻与对方见面。除非你另作选择，访谈不会在故事里留下痕迹。
as {role}: 身份：{role}
The memories behind this answer: 这个回答所依据的记忆
This interview is on {time}.: 本次访谈的时间是{time}。
It becomes a memory as of the run's present, {time}.: 它会成为一条记忆，时间记为运行的当前时刻：{time}。
Have them remember it: 让对方记住
Start again: 重新开始
These are simulated characters: 这些都是模拟角色
Question: 问题
One question for everyone: 向所有人提同一个问题
Ask everyone: 问所有人
Each answers alone, at the moment shown, and remembers nothing of it. It takes a call for each.: 每个人在当前显示的时刻单独作答，事后不会记得。每人需要一次调用。
(no usable answer): （没有可用的回答）
Who: 谁
Answer: 回答
Download, with the memories: 下载（含记忆）

# orders.py
Whisper: 耳语
Their inner voice. It becomes a weighty memory, and they think their plans over.: 相当于内心的声音。它会成为一条很有分量的记忆，让对方重新考虑计划。
To: 对象
Words: 内容
The party is cancelled.: 聚会取消了。
Remember an interview: 记住访谈
Wait: 等待
Begin each line with its speaker's name and a colon.: 每一行请以说话人的名字和冒号开头。
Announce: 广播
In a place, it is heard by those awake there. Otherwise it reaches each person, a sleeper on waking.: 指定地点时，那里醒着的人会听到；否则逐一送达，睡着的人醒来后收到。
Everyone: 所有人
In: 范围
Anywhere: 任何地方
From: 来源
Change an object: 改变物品
A state is learned by seeing it, and a detail only by using or examining the object.: 状态看一眼就能知道，细节则要使用或查看物品才能得知。
Object: 物品
State: 状态
on fire: 着火了
"Optional: what a notice or a letter says": 可不填：告示或信上写了什么
Stage an act: 安排行动
They go there and do it, through any door, and then get back to their day.: 他们会前去照做，任何门都拦不住，之后再回到自己的日程。
Does what: 做什么
reading the will aloud: 宣读遗嘱
What onlookers see: 旁人看到的样子
Stage a talk: 安排交谈
They gather where the first speaker is, say these lines, and take them in as after any talk.: 他们会聚到第一位说话人身边，说出这些台词，之后像平常交谈一样记在心里。
Lines: 台词
Add a line: 添加台词
Also there, with no line: 在场但没有台词的人
They then carry on in their own words: 之后用自己的话接着聊
Lock: 上锁
Those who live there keep their keys. The others find out at the door.: 住在那里的人仍有钥匙，其他人到了门口才会发现。
Except for: 例外
A locked place gets its usual rules back. Any other is opened to everyone, at all hours.: 上了锁的地点恢复原有规则；其他地点则全天向所有人开放。
Arrive: 到来
Someone who is not in the town until they arrive.: 此人到来之前不在镇上。
Arrives at: 到达地点
The edge of the map: 地图边缘
Leave: 离开
They are gone at once, and for good.: 立即离开，不再回来。
Done. It takes effect at the next game minute.: 已提交，将在下一个游戏分钟生效。
Kept for {time}, when the run goes on.: 已记下，运行继续后在{time}生效。

# playhead.py
conversation: 对话
reflection: 反思
intervention: 干预

# showing.py
Scenario: 剧本
Laying out the town…: 正在布置小镇…
A map of the town: 小镇地图
"{personas} people, {places} places and {objects} objects.": "{personas} 个人物，{places} 个地点，{objects} 件物品。"

# spending.py
", and {tokens:,} of them at no stated price": ，其中 {tokens:,} 个词元没有标价
Interviews, evaluations and judges count against the budget too.: 访谈、评估和评判也计入预算。
Judge, rank or narrate: 评判、排序或讲述
Budget: 预算
Set the budget: 设置预算
Pause the run to change it: 暂停运行后才能更改
Form first feelings: 形成最初的感受
Call out to those near: 向周围的人呼喊
Cast a vote: 投出一票
Choose where to look for someone: 选择去哪里找人
Choose how to react: 选择如何应对
Review goals: 回顾目标
The server had {tokens:,} of the tokens in cached.: 输入的词元中有 {tokens:,} 个命中了服务器的缓存。
Sum up a character: 概括人物
Plan a day: 计划一天
Choose waking hours: 决定作息
Break a day into hours: 把一天细化到小时
Break hours into steps: 把小时细化为步骤
Choose where a step is done: 选择步骤的地点
Sum up memories for a reaction: 为反应概括记忆
Sum up memories for a line: 为发言概括记忆
Rate memories: 为记忆评分
React: 作出反应
Speak: 说话
Remember a talk: 记住一次交谈
Think a promise over: 重新考虑约定
Choose what to reflect on: 选择反思的主题
Reflect: 反思
Answer an interviewer: 回答访谈
no price given: 未填价格
cost {cost}: 花费 {cost}
"{calls:,} calls, {tokens:,} tokens, {priced}": "{calls:,} 次调用，{tokens:,} 个词元，{priced}"
Tokens in: 输入词元
Tokens out: 输出词元
Meter: 用量
By kind of question: 按问题类型
By agent: 按智能体
Nothing has been spent.: 还没有任何花费。
Forecast the cost on a model: 预估使用模型的花费
From a rehearsal. No server is contacted.: 根据一次排练估算，不会连接任何服务器。
Rehearsing…: 正在排练…
", costing **{cost}**": ，花费 **{cost}**
About **{calls:,}** calls and **{tokens:,}** tokens{cost}.: 约 **{calls:,}** 次调用、**{tokens:,}** 个词元{cost}。
About {duration}, at {seconds:.2g} s a call ({basis}) and {calls} calls at once.: 约需 {duration}，按每次调用 {seconds:.2g} 秒（{basis}）、同时 {calls} 个调用计算。
as tested: 实测
"a guess: test the model": 估计值，可先测试模型

# tables.py
(from the start): （一开始就知道）
(a whisper): （耳语）
(saw it): （亲眼看到）
(own thought): （自己想到）
(found it): （自己发现）
(an announcement): （广播）
(an interview): （访谈）
Recency: 时近性
Relevance: 相关性
Kind: 类型
Whose: 属于
Rated: 评分
" (INVENTED)": （编造）
" (LEAK)": （泄密）
" (overheard)": （旁听到）
Stance: 态度
an announcement: 广播
the street: 街上
Differs from: 何时开始不同
Minutes otherwise: 做法不同的分钟数
Of those, elsewhere: 其中身在别处
Longest apart: 最长的一段差异
Heard: 听说
Agreed: 答应
Withdrew: 反悔
Came: 到场
Did instead: 当时在做
Said on being told: 听说时的回应

# text.py
rehearsal: 排练
"model: {name}": 模型：{name}
", then ": ，之后为
"{weekday} {day} {month}": "{month}{day}日 {weekday}"
"{date} {year}": "{year}年{date}"
"{weekday} {day}, {time}": "{day}日 {weekday} {time}"
in the street: 在街上
to {names}, {time}: 对{names}说，{time}
" · knew this to be false": " · 明知是假话"

# viewing.py
No town has been launched yet.: 还没有启动过小镇。
There is no run called "{name}".: 没有名为“{name}”的运行。
Launch a town: 启动小镇
Talk: 交谈
No topic: 不选话题
Nobody in particular: 不选任何人
There is nobody called "{agent}" in this run.: 这次运行里没有叫“{agent}”的人。
"Everyone is making their first plans: {calls} answers so far.": 大家正在制定最初的计划：已收到 {calls} 个回答。
The town has not woken yet. Resume it to begin.: 小镇还没有醒来。点击“继续”即可开始。
Step back: 后退一分钟
Hold: 停住
Play: 播放
Step forward: 前进一分钟
Skip to the next thing that happens: 跳到下一件事
Playback speed: 播放速度
"{speed:g} min/s": "{speed:g} 分/秒"
Live: 实时
Latest: 最新
"{label}: choose or type one": "{label}：选择或输入"

# views/agent.py
The steps: 步骤
The hours: 各小时的安排
The day's plan: 当天的计划
The choice: 选择
The line: 这句话
There is no plan yet.: 还没有计划。
Replanned: 计划调整
Dropped: 取消
Added: 新增
Thought again, and changed nothing.: 重新想过，没有改动。
Nothing has upset the plan so far.: 到目前为止，计划没有被打乱。
Commitments: 约定
"{what}, at {place}": "{what}，地点：{place}"
"{engagement}, with {made_with}": "{engagement}，与{made_with}约定"
"Given up: {what}, {time}": 已放弃：{what}，{time}
"Must find out when and where: {what}": 还需问清时间和地点：{what}
None. They come from talks in which a time and a place are agreed.: 暂无。在交谈中说定时间和地点，才会有约定。
What they did: 做过的事
"The latest: {what}": 最新：{what}
Whatever is latest: 始终显示最新的
"👀 lets it be: {subject}": 👀 不予理会：{subject}
👀 sees the {subject} and carries on: 👀 看见{subject}，继续做自己的事
👀 sees {subject}, and no talk comes of it: 👀 看见{subject}，没有交谈
👀 sees {subject}, and they talk: 👀 看见{subject}，两人聊了起来
👋 chooses to talk with {subject}: 👋 决定与{subject}交谈
👋 is approached by {subject}: 👋 {subject}前来搭话
👋 joins a conversation: 👋 加入一场交谈
No question led to this. Choose another, or move on in time.: 这件事不是由提问引出的。请另选一件，或把时间往后调。
"{question}, asked of {agent} on {time}": "{question}：{time}向{agent}提问"
Nothing is retrieved for this. It breaks down the level below, which has the memories.: 这一步不检索记忆，只是细化下面那一层计划；记忆见那一层。
Prompt: 提示词
Second reply, the first being unusable: 第二次回复（第一次不可用）
Reply: 回复
the roadside: 路边
"{time}, with {names}, at {place}": "{time}，与{names}，在{place}"
They have not talked with anyone yet. Move on in time.: 还没有和任何人交谈过。请把时间往后调。
Open an insight to see the memories that it rests on.: 展开一条感悟，可查看它所依据的记忆。
None yet. They reflect once what they have lived sums to more than {needed}, and it is {lived}.: 暂无。经历的重要性累计超过 {needed} 时才会反思，目前是 {lived}。
Plan: 计划
Why?: 为什么？
Reflections: 反思
They have not arrived in the town yet. Move on in time.: 此人还没有来到镇上。请把时间往后调。
"{emoji} {activity}, at {place}": "{emoji} {activity}，在{place}"
left for good on {time}: 已于{time}永远离开
feels {mood}: 心情：{mood}
Interview them: 访谈此人
Interview: 访谈
"Goal: {goal}": 目标：{goal}
"Secret: {text}": 秘密：{text}

# views/compare.py
Know: 知晓
Heard it denied: 听到否认
" (its parent)": （来源运行）
" (a fork)": （分支）
", which has got only to {time}": ，只运行到{time}
The map of run {number}: 第 {number} 个运行的地图
Run: 运行
The first event that differs: 第一个不同的事件
"Whose day changed: {count} of {all}": 日程有变化的人：{all} 人中有 {count} 人
Nobody has done anything differently by this moment. Move on in time.: 到这一刻为止，还没有人做出不同的事。请把时间往后调。
Choose or type a topic, above.: 请在上方选择或输入话题。
"{count} (only here: {names})": "{count}（仅此处有：{names}）"
"**{name}**: {share:.0%} of pairs know each other": "**{name}**：两两之间 {share:.0%} 互相认识"
Maps: 地图
Days: 日程
Spread and attendance: 传播与到场
There is no other run that starts at the same time. Fork this one, or launch its scenario again.: 没有开始时间相同的其他运行。请为这次运行创建分支，或再次启动它的剧本。
Beside: 对比对象
Topic: 话题
They part on {time}: 从{time}开始不同
They are the same, for as long as both have lived.: 在两者都已经历的时间里，它们完全相同。

# views/direct.py
How: 方式
Whom: 对象
You are looking at the past, and this will happen at {now}. To change the past, fork it.: 你正在查看过去，而这项干预会在{now}发生。要改变过去，请创建分支。
Nothing has been done to this run, and nobody has been interviewed.: 这次运行还没有受到干预，也没有人接受过访谈。
"{shown} of {all} rows, the latest first. Runs has them all to download.": 共 {all} 条，显示 {shown} 条，最新的在前。完整表格可在“运行记录”页下载。
Interventions: 干预
Visits: 探访
Interviews: 访谈
scheduled: 剧本预定
live: 现场
Find a name or words: 查找名字或内容
Yet to take effect: 尚未生效
Pause the run to withdraw one.: 要撤回干预，请先暂停运行。
Withdraw: 撤回
Intervene: 干预
Visit: 探访
Audit: 操作记录

# views/edit.py
Choose a scenario to edit, or make a new one.: 请选择要编辑的剧本，或新建一个。
Open the library: 打开剧本库
"{count} problems": "{count} 个问题"
1 problem: 1 个问题
No problems: 没有问题
Untitled: 未命名
"Bundled: your first change makes a copy.": 内置剧本：首次修改时会自动复制一份。
Saved: 已保存
Undo: 撤销
Redo: 重做
Export pack: 导出剧本包
Rehearse: 排练
Launch…: 启动…
"{names} was changed in another tab or an editor. This page now shows that.": "{names} 已在其他标签页或编辑器中被修改，本页已同步。"
"{complaint} This page now shows that, and your own change has not been made.": "{complaint} 本页已同步，你的修改尚未生效。"
Make my change anyway: 仍然应用我的修改
"Line {line}: {message}": 第 {line} 行：{message}
"{file} must be mended in a text editor. {causes}": "{file} 需要用文本编辑器改正。{causes}"

# views/evaluate.py
About **{tokens:,.0f}** tokens{cost}.: 约 **{tokens:,.0f}** 个词元{cost}。
The run's: 沿用运行的预算
"{doing} {done:,} of {all:,}": "{doing} {done:,} / {all:,}"
Interview them with: 访谈条件
Choose two or more to rank their answers.: 选择两个或更多条件，才能为回答排序。
Ask everyone about each topic and each other person: 就每个话题和其他每个人询问所有人
This takes up to {calls:,} calls. It changes nothing in the story.: 最多需要 {calls:,} 次调用，不会改变故事。
Interviewing…: 正在访谈…
Evaluated at {time}, on the {mind} mind.: 评估时刻：{time}；心智：{mind}。
This run has not been evaluated yet.: 这次运行还没有评估过。
Download a report of this run: 下载这次运行的报告
Evaluate the run first.: 请先评估这次运行。
Download everyone's: 下载所有人的回答
Read their life first: 先了解此人的经历
Your name: 你的名字
Your name, if several people rank: 你的名字（多人排序时填写）
There is nothing left to rank. Evaluate the run under two or more conditions, or write answers.: 没有待排序的回答。请在两个或更多条件下评估这次运行，或自己写一些回答。
From the most believable to the least: 从最可信到最不可信
Choose the letters in order: 按顺序选择字母
Save the order: 保存顺序
"{count:,} to go": 还剩 {count:,} 题
Answer as they would.: 以此人的口吻回答。
Save the answer: 保存回答
Every question has an answer of yours.: 每个问题都有你的回答了。
Plackett-Luce ratings, with a standard deviation. Each begins at 25 ± 8.3, and moves with each ranking.: Plackett-Luce 评分及其标准差。初始值为 25 ± 8.3，随每次排序而变化。
Have this model rank too: 让这个模型也来排序
A call for each question.: 每个问题一次调用。
Ranking…: 正在排序…
Measures: 指标
Rank blind: 盲评排序
Write as them: 代写回答
Ratings: 评分
Answers: 回答

# views/experiments.py
Go on with this budget: 按此预算继续
It has spent {tokens:,.0f} tokens, and {cost} in money.: 已用 {tokens:,.0f} 个词元，费用 {cost}。
A new experiment: 新实验
Starting…: 正在启动…
Its file, which the command line takes too: 实验文件（命令行同样可用）
Name of the experiment: 实验名称
Start {count} runs: 开始 {count} 次运行
There is an experiment of that name. Choose another.: 已有同名的实验，请换一个名称。
"{done} of {count} runs finished": "{count} 次运行已完成 {done} 次"
", and it is running": ，仍在进行
Go on: 继续
Report: 报告
It was stopped.: 实验被中止了。
Means over seeds, with 95% intervals.: 各种子的平均值及 95% 置信区间。
A plot: 图表
It began {minutes} min {seconds} s ago. Results appear as runs finish, and it goes on if you close this page.: 已进行 {minutes} 分 {seconds} 秒。每完成一次运行就会显示结果；关闭本页后实验仍会继续。
Open a run to watch it. Compare then sets it beside any other.: 打开一次运行即可观看，再到“对比”页把它与其他运行并排查看。
"{variant}, seed {seed}: {status}": "{variant}，种子 {seed}：{status}"
under way or queued: 进行中或排队中
Experiment: 实验

# Populations, treatments, belief, surveys and effects
95% interval: 95% 区间
A copy of the control, but for what you change here: 除你在此更改的内容外，与对照组相同
A rehearsal believes the last word that it recalls. That says nothing of people or models.: 排练只相信它想起的最后一种说法，这不能说明人或模型会怎样。
A rehearsal only shows that the design works. It says nothing of people or models.: 排练只说明这个设计能运行，不能说明人或模型会怎样。
A table of real respondents: 真实受访者的表格
A topic to trace: 要追踪的话题
A treatment that every variant gets: 所有变体都接受的处理
After hours: 几小时后
All of them: 全部
Allow “don't know”: 允许回答“不知道”
An earlier release made this. Run its file again to get its methods. No run is made twice.: 这是较早的版本做的。再运行一次它的文件即可得到方法说明，已有的运行不会重做。
An effect needs a control and another variant.: 要估计效应，需要一个对照组和另一个变体。
Another scenario: 另一个剧本
As for interviews: 与访谈相同
As friends: 交友时
Ask everyone whether they believe each topic: 询问每个人是否相信各个话题
Ask everyone whether they believe it: 询问每个人是否相信
Asked: 询问人数
Asked after these hours: 在这些小时数之后询问
At the end: 结束时
At work: 工作时
Attribute: 属性
Attributes: 属性
Belief: 是否相信
Believes it: 相信
Bundled study: 内置研究
Column of weights: 权重列
Columns to use: 要使用的列
Control's mean: 对照组均值
Disbelieves it: 不相信
Drawn from: 抽取范围
Each column becomes an attribute, but for ids, names and weights.: 除编号、姓名和权重外，每一列都成为一个属性。
? Each run is paired with the run of {control} that has its seed. The 95% intervals treat the run as the unit, and are not corrected for the number of measures.
: 每次运行都与 {control} 中种子相同的运行配对。95% 区间以运行为单位，未作多重比较校正。
Effect: 效应
Effect against {control}. {measure}: 相对于 {control} 的效应。{measure}
Effects: 效应
Equal: 均等
Friends each: 每人的朋友数
Friends of friends: 朋友的朋友
From a file: 来自文件
Give {attribute} one share for each of its values.: 请为 {attribute} 的每个取值各给一个比例。
Has heard it: 听说过
Has heard it denied: 听到过否认
Hold time still to ask.: 让时间停下后才能询问。
How many came to {topic}: 来参加 {topic} 的人数
How many know {topic} at the end: 结束时知道 {topic} 的人数
In the file, call it {name}.: 在文件中请称它为 {name}。
It takes a call for each person, and changes nothing in the story.: 每人需要一次调用，不会改变故事。
Its keywords: 它的关键词
Its values: 它的取值
Measure: 指标
Methods: 方法
No usable answer: 没有可用的回答
On a drawn population: 用抽样人口
On a scenario: 用剧本
One for every four: 每四人一处
'One to a line, such as “party: Green”. They go into every prompt and every table.': 每行一个，例如“党派：绿党”。它们会写入每条提示词和每张表格。
People cluster by: 按此属性聚集
Per cent treated: 接受处理的百分比
Plots: 图表
Points of the scale: 量表的级数
Share who believe {topic}: 相信 {topic} 的比例
Share who disbelieve {topic}: 不相信 {topic} 的比例
Share who do not know whether to believe {topic}: 不知是否该相信 {topic} 的比例
Share who have heard {topic} stated or denied: 听到过 {topic} 或其否认的比例
Sizes of households: 各户的人数
Start it: 开始
Temperature: 温度
The chance of being matched with someone alike.: 与同类的人分到一起的概率。
The control: 对照组
The experiment's file: 实验的文件
The well is poisoned.: 井里被下了毒。
Their shares: 各取值的比例
There are no topics, so neither news nor belief will be measured.: 没有话题，因此不会测量消息的传播和人们是否相信。
Topics, belief and surveys: 话题、信念与问卷
Treatment: 处理
Variant: 变体
Variant's mean: 变体均值
Vary the order of the choices: 轮换选项的顺序
What each said, {time}: 各人的回答，{time}
Who believes it: 谁相信
Words for the highest: 最高一级的说法
Words for the lowest: 最低一级的说法
Workplaces: 工作场所数
the most: 最高
'none: every seed gave the same': 无：各个种子的结果相同
'none: too few seeds': 无：种子太少
the least: 最低
red, blue: 红，蓝
side: 阵营
'yes, no. Left empty: a scale': 是，否。留空则用量表
'{low} to {high}': '{low} 至 {high}'
'{measure}, after {hours} h': '{measure}，{hours} 小时后'
'{measure}, at the end': '{measure}，结束时'
'{measure}, at {time}': '{measure}，{time}'
'{survey}: mean answer': '{survey}：回答的均值'
'{survey}: share of all who replied that say "{choice}"': '{survey}：所有回应者中选“{choice}”的比例'
'{survey}: share of answers that are "{choice}"': '{survey}：有效回答中“{choice}”的比例'
'{survey}: share who do not know': '{survey}：回答不知道的比例'

# views/home.py
A baker has one day to fill her yard. It is a small model's work, slips and all, and needs no key.: 面包师只有一天时间，要请人坐满她的院子。这是一个小模型的原样记录，连口误也保留着，无需密钥。
Watch a recorded town: 观看录制的小镇
Watch {title}: 观看 {title}
Finding where the news is first told…: 正在查找消息第一次传出的时刻…
Write a town's people, and watch them remember, reflect, plan and talk.: 写下小镇的居民，看他们记忆、反思、计划和交谈。
See {count} people live their day, at once and with no key. Rules stand in for a model.: 立即观看 {count} 位居民度过一天，无需密钥。由规则代替模型。
Rehearse a town: 排练一座小镇
Rehearse {title}: 排练《{title}》
Start from nothing, from one sentence, or from cards and maps that you have.: 从空白开始，从一句话开始，或者用你现有的角色卡和地图。
Make your own: 创作自己的小镇
For a larger model, any server that speaks OpenAI's API will do, on your computer or elsewhere.: 想用更大的模型，任何兼容 OpenAI API 的服务器都可以，本机或远程均可。

# views/launch.py
Another folder…: 其他文件夹…
Rules stand in for a model. Free, and needs no key.: 由规则代替模型。免费，无需密钥。
Folder: 文件夹
The whole path of a folder with a scenario.yaml: 含有 scenario.yaml 的文件夹的完整路径
There is no scenario.yaml in {folder}.: "{folder} 中没有 scenario.yaml。"
By meaning (a {size} MB download, once): 按语义（首次需下载 {size} MB）
"By spelling: n-grams (no download)": 按字面：n-gram（无需下载）
How memories are matched: 记忆的匹配方式
Scenarios that you keep in {folder} appear in the list.: 放在 {folder} 中的剧本会出现在列表里。
Speed: 速度

# widgets/local_models.py, and the built-in model on other pages
"routine": "日常事务"
"steps": "步骤"
" and ": "和"
"mixed: {mind}, with {groups} rehearsed": "混合：{mind}，{groups}由排练代替"
"Answered by: {mind}": "回答者：{mind}"
" (mixed: partly rehearsed)": "（混合：部分由排练代替）"
"on this computer": "在本机运行"
"Routine: ratings, summaries and plans": "日常事务：评分、概括和计划"
"Steps: the detail of each hour": "步骤：每小时的细节"
"Nothing: the model answers it all": "无：全部由模型回答"
"{name}, a download of {size}, once.": "{name}，首次需下载 {size}。"
"{name}, which has been downloaded.": "{name}，已下载。"
"OWNER/REPO:FILE.gguf on Hugging Face.": "Hugging Face 上的 OWNER/REPO:FILE.gguf。"
"The path of a .gguf file, or OWNER/REPO:FILE.gguf on Hugging Face.": ".gguf 文件的路径，或 Hugging Face 上的 OWNER/REPO:FILE.gguf。"
"GGUF model": "GGUF 模型"
"On a shared studio, a model is named as on Hugging Face, not by a file.": "在共享的工作室里，模型要用 Hugging Face 上的名称，不能用文件。"
"Left to the rehearsal": "交给排练的部分"
"The model keeps talk and thought, and is asked far less. The run is labelled as mixed.": "交谈和思考仍由模型负责，调用次数大为减少。这次运行会标为混合。"
"Asking Hugging Face for the model's size…": "正在向 Hugging Face 查询模型大小…"
"Download the model?": "下载模型？"
"{name} is a download of {size}.": "{name} 需下载 {size}。"
"It is kept in {folder}. If it breaks off, it goes on from there the next time.": "它将保存在 {folder}。如果中断，下次会从中断处继续。"
"Download": "下载"
"Not now": "暂不"
"{done} of {size}": "{done} / {size}"
"Built-in model": "内置模型"
"Built-in": "内置"
"On this computer, with no key: {model}": "在本机运行，无需密钥：{model}"
"On a server, by a saved profile.": "在服务器上运行，使用已保存的配置。"
"A language model on this computer talks and thinks for three people, and rules do their chores.": "本机上的语言模型替三位居民交谈和思考，日常事务由规则处理。"
"Run a town here": "在本机运行小镇"
"No key. It uses {model}": "无需密钥。使用 {model}"
"Run on this computer": "在本机运行"
"Speed and size": "速度与大小"
"Lower it to save memory.": "调低可节省内存。"
"{name} has not been downloaded.": "{name} 尚未下载。"
"Download…": "下载…"
"This loads {name}, and puts one question of each kind to it. It takes minutes.": "这会加载 {name}，并向它提出每类问题各一个，需要几分钟。"
"Townsfolk runs it on this computer, with no key or server. The default needs about 4 GB of memory.": "由 Townsfolk 在本机运行，无需密钥或服务器。默认模型约需 4 GB 内存。"

# views/library.py
A new town: 新建小镇
Create: 创建
Generate a town: 生成小镇
Building…: 正在生成…
Draft a town with a model: 用模型起草小镇
A fishing village of twelve, and the harbour master has a secret.: 一个十二人的渔村，港务长藏着一个秘密。
Outlining the town…: 正在构思小镇…
Writing person {number} of {all}…: 正在写第 {number} 个人物，共 {all} 个…
Open a pack: 打开剧本包
A pack that someone has exported: 别人导出的剧本包
Give it a title: 起个标题
Save: 保存
Delete this scenario?: 删除这个剧本？
bundled: 内置
unfinished: 未完成
"{count} people. {about}": "{count} 人。{about}"
More: 更多
"{title}, again": "{title}（副本）"
Rename: 重命名
New town: 新建小镇
Generate: 生成
Draft with a model: 用模型起草

# views/memory.py
Any time before: 此前任何时间
The last hour: 最近 1 小时
The last 6 hours: 最近 6 小时
The last 24 hours: 最近 24 小时
Weight of recency: 时近性的权重
Weight of importance: 重要性的权重
Weight of relevance: 相关性的权重
Each query ranks by {recency} × recency + {importance} × importance + {relevance} × relevance.: 每次检索按 {recency} × 时近性 + {importance} × 重要性 + {relevance} × 相关性排序。
Relevance is nearness in meaning.: 相关性是语义的接近程度。
Relevance draws on words, meaning, the talk round a line, and any day that is asked about.: 相关性综合了用词、语义、对话的上下文和所问的日期。
Your own retriever chose these. The scores are the built-in ones, which it may not have used.: 这些记忆由你自己的检索器选出。分数是内置的，它未必用到。
Kinds: 类型
Period: 时间范围
Type what you are looking for. Memories are found by meaning, up to the moment shown.: 输入你要找的内容。按语义查找当前显示时刻之前的记忆。
Searching…: 正在搜索…
There are no such memories. Widen the period or the kinds.: 没有这样的记忆。请放宽时间范围或类型。
Choose someone and type a cue, to see what they would recall. The run is not touched.: 选一个人并输入线索，看看此人会想起什么。不会影响运行。
Search: 搜索
Search by meaning: 按语义搜索
By meaning: 按语义
As they would recall it: 按本人的回忆方式

# views/models.py
Price of 1M cached: 每百万缓存词元的价格
Its price of 1M cached: 它每百万缓存词元的价格
Save the changes, and then test it.: 请先保存更改，再进行测试。
Saved, with its key.: 已保存，含密钥。
Saved, with no key.: 已保存，不含密钥。
The saved key was dropped, since it was for another server. Type this one's.: 原有密钥属于另一台服务器，已被删除。请输入这台服务器的密钥。
The saved embeddings key was dropped, since it was for another server.: 原有的嵌入密钥属于另一台服务器，已被删除。
A new profile: 新建配置
By meaning, on this computer: 按语义，在本机计算
"By spelling: n-grams": 按字面：n-gram
By an embeddings server: 使用嵌入服务器
Saved. Type to replace it: 已保存，输入即可替换
A local server needs none: 本地服务器无需填写
Forget the saved key: 清除已保存的密钥
Server address: 服务器地址
The name that the server knows it by: 模型在服务器上的名称
Key: 密钥
Price of 1M tokens in: 每百万输入词元的价格
Price of 1M tokens out: 每百万输出词元的价格
A cheaper model, speed and size: 更便宜的模型、速度与长度
It rates memories, reacts, breaks a day into hours and chooses what to reflect on.: 用于为记忆评分、作出反应、把一天细化到小时，以及选择反思的主题。
Cheaper model for the simple questions: 处理简单问题的便宜模型
Its price of 1M tokens in: 它的每百万输入词元价格
Its price of 1M tokens out: 它的每百万输出词元价格
Calls at once: 并发调用数
Context, in tokens: 上下文长度（词元）
Any: 不限
Prompts are cut to fit it.: 提示词会被截短以适应该长度。
Seconds that a call may take: 单次调用的时限（秒）
Reasoning effort: 推理强度
The server's own: 服务器默认值
Sentence model: 句向量模型
An ONNX model on Hugging Face. It is downloaded once.: Hugging Face 上的 ONNX 模型，只需下载一次。
Embeddings address: 嵌入服务器地址
Embeddings model: 嵌入模型
Embeddings key: 嵌入服务密钥
the server's address: 服务器地址
the model's name: 模型名称
the embeddings model: 嵌入模型
Give {what}.: 请填写{what}。
On a shared studio, a sentence model is named as on Hugging Face, not by a folder.: 在共享的工作室中，句向量模型须使用 Hugging Face 上的名称，不能用文件夹。
This lists the models at {base_url}, and puts one question of each kind to yours.: 测试会列出 {base_url} 上的模型，并向你的模型提出每类问题各一个。
Test: 测试
Asking…: 正在提问…
"Models: {names}.": 模型：{names}。
The server lists no models.: 服务器没有列出任何模型。
"Embeddings: vectors of {width}.": 嵌入：{width} 维向量。
When asked again.: 再问一次后通过。
"The server takes: {accepts}.": 服务器支持：{accepts}。
Handled: 通过
Took: 用时
Profile: 配置
Nothing is contacted until you test a profile or launch a town with it.: 在你测试配置或用它启动小镇之前，不会连接任何服务器。
Start from: 模板
Other: 其他
Chat: 对话
Embeddings: 嵌入
Give the profile a name that no other has.: 请为配置取一个不重复的名称。
Delete this profile and its key: 删除此配置及其密钥
Back to the editor: 返回编辑器

# views/relationships.py
"**{share:.0%}** of pairs know each other, from {first:.0%} at the start.": 两两之间 **{share:.0%}** 互相认识，开始时为 {first:.0%}。
Whose relationships?: 查看谁的关系？
of {other}, after {talks} talks: 对{other}的看法，交谈过 {talks} 次
They know nobody yet. Move on in time.: 此人还不认识任何人。请把时间往后调。
Choose someone to read what each thinks.: 选一个人，查看彼此的看法。
A circle holds those who have kept most company over the run. A person's ring has the colour of the circle that they are closest to at this moment. A line is thicker the more two have said, and dashed if only one knows the other. Point at it to read more.: 同一个圈子里是整次运行中来往最多的人。头像外环的颜色表示此人此刻与哪个圈子最亲近。两人说得越多，连线越粗；虚线表示只有一方认识另一方。把指针移到连线上可查看详情。

# views/runs.py
Rename this run: 重命名这次运行
Delete this run?: 删除这次运行？
Watch: 观看
Tables: 数据表
A report to share: 可分享的报告

# views/spread.py
knew at the start: 一开始就知道
was told: 听别人说的
saw or found it: 看到或发现的
had an announcement: 听到广播
had it from you: 从你这里得知
invented it: 凭空编造
"{owner}'s secret. ": "{owner}的秘密。"
Confided to {confidants}.: 已向{confidants}吐露。
Not confided.: 未向任何人吐露。
Leaked by {names}.: 泄密者：{names}。
Nobody has leaked it so far. A confidant who is talkative or a gossip is likelier to.: 目前还没有人泄密。吐露对象若是健谈或爱传闲话，就更容易泄密。
"It is confided only out of others' hearing. To bring that about, edit the scenario: give the two a relationship, and a place that they share.": 只有旁边没人听见时，秘密才会被吐露。要促成这一点，请编辑剧本：为两人添加关系，并安排一个共处的地点。
It may be confided to nobody, so nobody can leak it. Edit the scenario to name a confidant.: 这个秘密不能向任何人吐露，也就没人能泄密。请编辑剧本，指定一个吐露对象。
This scenario lists no topics. Type one above, such as a sentence that someone knows.: 这个剧本没有列出话题。请在上方输入一个，比如某人知道的一句话。
"**{count} of {all}** know, from {first} at the start.": "**{all} 人中有 {count} 人**知晓，开始时为 {first} 人。"
Stated with no memory of it by {names}.: "{names}没有相关记忆，却说出了这件事。"
Nobody knows of this yet. Move on in time, or try other words.: 还没有人知道这件事。请把时间往后调，或换个说法。
Arrows are blue for a first telling, red for a denial and amber for a doubt.: 蓝色箭头表示首次告知，红色表示否认，橙色表示怀疑。
" A leak is purple.": 紫色表示泄密。
Those whom someone told later are lower down. Drag to see more, and press a person for all the words.: 同一个人告知的对象，越晚的越靠下。拖动可查看更多，点击人物可查看完整原话。
"The gathering: {place}, {time}": 聚会：{place}，{time}
Who told whom: 谁告诉了谁
Also those who knew already: 包括已经知道的人
Lines that their speakers knew to be false: 说话人明知是假的话

# views/town.py
This happens at the run's present, {now}. To change the past, fork it.: 这会发生在运行的当前时刻：{now}。要改变过去，请创建分支。
in use: 使用中
Keeps to the chosen person or, with nobody chosen, to the most interesting thing.: 镜头跟随选中的人；没有选中任何人时，跟随最值得看的事。
idle: 空闲
open {hours}: 开放时间 {hours}
holds {capacity}: 可容纳 {capacity} 人
open to all: 向所有人开放
locked: 已上锁
only for {names}: 仅限{names}
Nobody is here.: 这里没有人。
Change it: 改变它
The {name} is: "{name}的状态"
Announce here: 在此广播
Those here are told: 告诉在场的人
Nobody has spoken lately. Skip to the next thing that happens.: 最近没有人说话。可以跳到下一件事。
Nothing notable has happened yet. Skip to the next thing that happens.: 还没有发生值得注意的事。可以跳到下一件事。
Click or choose someone: 点击或选择一个人
Follow: 跟随
Who knows a topic: 谁知道某个话题
"{count} of {all} know, and glow on the map.": "{all} 人中有 {count} 人知晓，在地图上高亮显示。"
Plans, thoughts, and why: 计划、想法和缘由
An inner voice says: 内心的声音说
A map of the town and its people: 小镇及其居民的地图

# visiting.py
The town around you: 你周围的小镇
You are **{name}**, in {place}.: 你是 **{name}**，在{place}。
You are **{name}**, in the street.: 你是 **{name}**，在街上。
" You find: {found}": 你发现：{found}
"In sight: {seen}.": 视野内：{seen}。
"In sight: nobody.": 视野内没有人。
Nothing has been said yet.: 还没有人说话。
You are speaking with simulated characters: 与你交谈的是模拟角色
To the nearest: 对最近的人
Where to: 目的地
Where to?: 去哪里？
Walk: 前往
Wait 10 minutes: 等待 10 分钟
Leave the town: 离开小镇
Waiting for an answer…: 正在等待回答…
Walking…: 正在前往…
Waiting…: 正在等待…
Leaving…: 正在离开…
You come in at the run's present, {now}, and the town remembers you. To visit its past, fork it.: 你将在运行的当前时刻（{now}）进入，小镇会记住你。要探访过去，请创建分支。
A new character: 新角色
Enter as: 以谁的身份进入
What you are: 你是什么人
a reporter: 一名记者
Begin at: 起点
Where they are: 此人所在的位置
Enter the town: 进入小镇
Walking in…: 正在进入…
Someone here is called {name} already. Which do you mean?: 镇上已经有人叫{name}。你指的是哪一个？
"{name} lives here. Take them over, or choose another name.": "{name}就住在这里。你可以接管此人，或换一个名字。"
Enter as a new character called {name}: 以名叫{name}的新角色进入
Take over {name}: 接管{name}
"Nobody heard you: they had gone out of sight, or to sleep.": 没有人听见：他们已经走远或睡着了。
"{name} has only just arrived, and is not ready to talk. Wait a little.": "{name}刚到镇上，还顾不上交谈。请稍等片刻。"
"{name} did not hear you: they had gone out of sight, or to sleep.": "{name}没有听见：对方已经走远或睡着了。"
"{name} was busy with a staged talk, and kept to its lines.": "{name}正忙于一段编排好的对话，只按台词说。"
"{name} heard you, and chose to say nothing.": "{name}听见了，但选择沉默。"
"{name} heard you, but their mind gave no usable answer. Try other words.": "{name}听见了，但其心智没有给出可用的回答。请换个说法。"
"{name} had to break off before answering.": "{name}还没来得及回答就不得不中断了交谈。"

# The engine's vocabulary
A town asks many small questions, so this is the least costly of the current models. Check the prices.: 小镇会提出大量小问题，所以这里选的是现有模型中最便宜的。请核对价格。
Any server that speaks OpenAI's chat API. Most addresses end in /v1.: 任何兼容 OpenAI 对话 API 的服务器。地址大多以 /v1 结尾。
April: 4月
August: 8月
Characters of a memory that a prompt holds.: 提示词中每条记忆保留的字符数。
Days for which the hours and steps of everyday work serve for the same work again.: 日常事务的各小时安排和步骤，在多少天内可供同样的事务沿用。
December: 12月
February: 2月
Fewest blocks asked for in a day's plan.: 一天的计划至少分为几个时段。
Fewest minutes between reflections.: 两次反思之间至少间隔的分钟数。
"Free, on your own computer. Fetch the model first: ollama pull qwen3.5:9b. It needs about 8 GB of memory.": 免费，在你自己的电脑上运行。请先获取模型：ollama pull qwen3.5:9b。约需 8 GB 内存。
Fri: 周五
Friday: 星期五
Importance of a memory until it is rated.: 记忆在评分之前的重要性。
Importance of a whisper.: 耳语的重要性。
Importance of an announcement.: 广播的重要性。
Importance of everyday acts, done or seen. With 0 each is rated.: 自己做的或看到的日常行为的重要性。设为 0 则逐条评分。
Importance of one's own secret.: 自己的秘密的重要性。
Its fast model, which is strong in Chinese too. Fill in the prices from its site to see costs.: 它的快速模型，中文能力也很强。按其网站填入价格即可看到花费。
Google's least costly model. A free key allows too few calls a day. Fill in the prices to see costs.: Google 最便宜的模型。免费密钥每天的调用次数不够用。填入价格即可看到花费。
One key for many makers' models. Choose one with structured outputs, and fill in its prices to see costs.: 一个密钥即可使用多家厂商的模型。请选择支持结构化输出的模型，填入其价格即可看到花费。
Claude's least costly model, through Anthropic's layer for OpenAI's API. Fill in the prices to see costs.: Claude 最便宜的模型，通过 Anthropic 的 OpenAI 兼容接口调用。填入价格即可看到花费。
Alibaba's Qwen models. For a key from outside mainland China, change the host to dashscope-intl.aliyuncs.com.: 阿里云的通义千问模型。若密钥来自中国内地以外的地域，请把主机名改为 dashscope-intl.aliyuncs.com。
Free, on your own computer. Start its server, and load the model with a context of at least 8,192 tokens.: 免费，在你自己的电脑上运行。请启动它的服务器，并以至少 8,192 个词元的上下文加载模型。
"Free, on your own GPU, and quick with many calls at once. Start it first: vllm serve Qwen/Qwen3.5-9B.": 免费，在你自己的 GPU 上运行，大量并发调用时也很快。请先启动：vllm serve Qwen/Qwen3.5-9B。
January: 1月
July: 7月
June: 6月
Latest lines of a talk that a speaker's prompt holds.: 说话人的提示词中保留对话的最近多少句。
Latest memories from which questions are drawn.: 从最近多少条记忆中提出问题。
Lines added to the limit for each who joins.: 每加入一人，句数上限增加多少。
March: 3月
May: 5月
Memories retrieved for each query.: 每次查询检索的记忆条数。
Minutes after a talk before an agent looks for another.: 交谈结束后，过多少分钟才会再找人交谈。
Minutes before an hour begins that its steps are asked for.: 提前多少分钟询问某个小时的步骤。
Minutes before the same pair talks again.: 同一对人过多少分钟才会再次交谈。
Minutes before weighing up the same person again.: 过多少分钟才会再次考虑是否理会同一个人。
Minutes for which a person's unchanged act is not noted again.: 某人行为不变时，多少分钟内不再重复记录。
Minutes in the longest step.: 最长步骤的分钟数。
Minutes in the shortest step.: 最短步骤的分钟数。
Minutes of a block whose steps one question asks for.: 一次提问为时段中的多少分钟安排步骤。
Minutes that a line, a reaction, the diary or an urgent plan takes.: 一句话、一次反应、查看日程或一个紧急计划所需的分钟数。
Minutes that a memory waits for its batch to fill.: 记忆等待凑满一批的分钟数。
Minutes that a rating takes, or a recap for which the diary does not wait.: 评分所需的分钟数；日程不必等待的交谈回顾也用这个时长。
Minutes that a summary, a plan or each half of a reflection takes.: 概括、计划或反思的每一半所需的分钟数。
Mon: 周一
Monday: 星期一
Most blocks asked for in a day's plan.: 一天的计划至多分为几个时段。
Most insights in a round.: 每轮最多得出的感悟数。
Most lines in a conversation of two.: 两人对话的句数上限。
Most memories rated in one question.: 一次提问最多为多少条记忆评分。
Most minutes spent catching up with someone to talk.: 为了交谈而追赶对方的最长分钟数。
Most people in one conversation.: 一场对话的人数上限。
Most people in view weighed up in one reaction.: 一次反应最多同时考虑视野内的多少人。
Most things noticed in one look.: 看一眼最多注意到几件事。
November: 11月
October: 10月
Pieces of news that a speaker has in mind.: 说话者心里记着的消息条数。
Questions in a round of reflection.: 每轮反思提出的问题数。
Recency kept for each game hour since last access.: 距上次想起每过一个游戏小时，时近性保留的比例。
Sat: 周六
Saturday: 星期六
September: 9月
Summed importance past which an agent reflects.: 重要性累计超过多少时开始反思。
Sun: 周日
Sunday: 星期日
The model's temperature for a line.: 模型说一句话时的温度。
The relevance below which a line brings no memory to mind.: 相关性低于此值的记忆，不会因一句话而想起。
The same, for an interview.: 同上，用于访谈。
The same, for days, hours and steps.: 同上，用于一天、每小时和各步骤的计划。
The same, for ratings, habits, summaries, recaps and commitments.: 同上，用于评分、作息、概述、回顾和约定。
The same, for reflection, and for a faculty of your own.: 同上，用于反思和你自己编写的能力。
The same, for a line or a reaction.: 同上，用于一句话或一次反应。
Thu: 周四
Thursday: 星期四
Tiles that an agent sees, in the same room.: 在同一房间内能看到多少格远。
Tiles walked in a minute.: 每分钟走多少格。
Tiles within which a line is overheard.: 多少格以内能旁听到别人说话。
Tue: 周二
Tuesday: 星期二
Wed: 周三
Wednesday: 星期三
Weight of importance in retrieval.: 检索时重要性的权重。
Weight of recency in retrieval.: 检索时时近性的权重。
Weight of relevance in retrieval.: 检索时相关性的权重。
Whether a recap rates its lines, and what is derived takes after its evidence.: 回顾时是否顺带为各句评分，推导出的记忆是否沿用其依据的评分。
"Whether relevance is the paper's: a cosine alone, which counts no more than recency.": 相关性是否按论文计算：只用余弦相似度，分量与时近性相同。
Whether agents plan. If not, each keeps to routine and meals, and promises nothing.: 智能体是否做计划。否则只按日程和三餐行事，也不作任何约定。
Whether a line or a reaction is given a summary of its memories, at one more call.: 说话或反应之前是否先总结相关记忆，需多调用一次。
Whether a replan asks only for what changes, or for the whole rest of the day.: 重新计划时只问有变动的部分，还是问当天余下的全部安排。
Whether a mind writes only a step's activity and object, or all its details.: 心智只写步骤的活动和物件，还是写出全部细节。
Whether a speaker's later lines are asked for as turns of one chat, or each anew.: 说话者后面的台词是接在同一段聊天之后，还是每句都重新询问。
Whether a step's place comes with the step, or by a question for each level.: 步骤的地点随步骤一并给出，还是逐级询问。
Whether a text that was remembered many times is retrieved only once.: 多次记下的同一句话是否只检索一次。
Whether an agent's summary of itself is one question, or three.: 智能体的自我概述用一次提问还是三次。
Whether importance is asked for in words, or in numbers.: 重要性用词语还是数字来询问。
Whether prompts hold mood, views of those present, the last hour and promises.: 提示词是否包含心情、对在场者的看法、过去一小时的经历和约定。
Whether the planner is offered an outline of its day.: 做计划时是否提供当天的大纲。
Whether what is agreed is noted, with its day and hour.: 是否把约定连同日期和时刻记下来。
Whether an empty diary stays shut after a talk whose recap says that no plans were made.: 日程为空、且交谈回顾说没有任何约定时，是否不再查看日程。
Whether small talk, and what hardly bears on a question, is left out of what it retrieved.: 是否从检索结果中去掉寒暄，以及与问题几乎无关的记忆。
Whether agents reflect.: 智能体是否反思。
Whether agents retrieve anything at all.: 智能体是否检索记忆。
asserts: 肯定
cafe: 咖啡馆
clinic: 诊所
denies: 否认
doubts: 怀疑
failed: 失败
farm: 农场
flat: 公寓
garden: 花园
hall: 礼堂
harbour: 港口
hours: 小时
house: 住宅
library: 图书馆
minutes: 分钟
observation: 观察
office: 办公室
park: 公园
plan: 计划
pub: 酒馆
school: 学校
seconds: 秒
seed: 初始
shop: 商店
square: 广场
wood: 林地
waiting: 等待中
workshop: 作坊

# map/town_map.py
"{name} is {doing}": "{name}：{doing}"
The {name} is {state}: "{name}：{state}"
"your own mind: {name}": "自定义心智：{name}"
"This run uses parts of your own: {labels}. The studio loads no code, so go on with it by command or from Python.": "这次运行用到了你自己的组件：{labels}。工作室不会加载代码，请用命令行或 Python 继续。"
"This run was lived under earlier rules, of Townsfolk {release}. If it goes on, it does so under today's, and its past stays as it is.": "这次运行用的是 Townsfolk {release} 的旧规则。继续运行会改用现在的规则，已经发生的事不变。"
"From {time} these runs were lived under different rules, so they may differ for that reason alone. A control is a fork of the older run with no change, lived under today's rules.": "从{time}起，两次运行用的规则不同，差别可能仅由此而来。对照是较早那次运行的一个分支，不作任何改动，按现在的规则运行。"
Run a control fork: 运行对照分支
On a model, it pays for every question whose words are new.: 使用模型时，措辞有变的问题都要重新付费。

# Acts, things, feelings, goals and votes
"(lost)": "（消失）"
"(made)": "（凭空出现）"
"(no ballot)": "（弃权）"
", ": "，"
"A relationship": "一段关系"
"A thing or money changes hands. From nobody it is made, and to nobody it is lost.": "物品或钱转手。不填给出的人，就是凭空出现；不填去处，就是消失。"
"Acts": "行动"
"Acts, feelings and goals": "行动、感情与目标"
"Add an act": "添加行动"
"Among those in": "限在场者"
"An agent with this many goals forms no new one.": "目标达到这个数目后，不再形成新目标。"
"And then": "随后"
"Anyone can go, seek, follow, avoid, give, pay and call out. Add what else can be done in your town.": "人人都会去某处、找人、跟随、回避、给东西、付钱和喊话。在这里添加你的小镇里还能做的事。"
"At any time": "任何时候"
"Change a persona": "修改人物设定"
"Choice": "选择"
"Costs": "花费"
"Currency": "货币单位"
"Each voter gives a choice and a reason, and is then told the result.": "每位投票人给出选择和理由，随后得知结果。"
"Feelings": "感情"
"For": "谁能做"
"Give or take": "给予或拿走"
"Gives": "得到"
"Goal": "目标"
"Goals and things": "目标与物品"
"Has": "持有"
"Hold a vote": "举行投票"
"If they have": "须持有"
"Impression": "印象"
"In any state": "任何状态"
"In the room with": "房间里须有"
"It has been moved. This is where and when most of those who agreed now mean to be.": "聚会已经改动。这是多数答应来的人现在打算去的地点和时间。"
"It is possible": "何时可以做"
"Liking": "好感"
"Minutes after which a mood has faded away.": "心情过多少分钟完全消退。"
"Minutes for which one who is avoided gets no talk.": "回避某人后，多少分钟内不与其交谈。"
"Money": "钱"
"Most minutes before a bystander weighs a talk that is still going on.": "交谈还在继续时，旁人最多听多少分钟就要考虑听到的话。"
"Most minutes for which an act seeks or follows someone.": "一次找人或跟随最多持续多少分钟。"
"Most places in which someone is looked for.": "找人时最多找几个地方。"
"Nobody has anything. Give them something in the editor, or from Direct.": "谁都没有东西。可以在编辑器里或导演页面给他们一些。"
"None has been held. Move on in time, or hold one from Direct.": "还没有举行过投票。把时间往后移，或在导演页面发起一次。"
"None. They may form one on reflection.": "没有。反思时可能会形成目标。"
"Nothing": "什么都没有"
"Or hidden in": "或藏在"
"Or left lying in": "或放在"
"Outcomes": "结果"
"Paid to": "付给"
"Reason": "理由"
"Share": "占比"
"Since": "自何时起"
"Stands": "状态"
"The act": "行动名称"
"The ballot": "这张选票"
"The same, for a reaction, a search and a vote.": "同上，用于反应、找人和投票。"
"The search": "这次找人"
"Thing": "物品"
"Things and money": "物品与钱"
"Things hidden in it": "藏在里面的东西"
"Things lying here": "放在这里的东西"
"Things that they have": "随身物品"
"Trust": "信任"
"Uses up": "消耗"
"Votes": "投票"
"What it changes": "带来的变化"
"Whether a line or a reaction may carry an act.": "台词或反应是否可以附带行动。"
"Whether agents have liking and trust for each other.": "角色之间是否有好感和信任。"
"Whether goals are done, given up and formed on reflection.": "反思时是否会完成、放弃和形成目标。"
"While that is": "且其状态为"
"Who may vote": "谁可以投票"
"Who or where": "人或地点"
"Who shall be warden?": "谁来当镇长？"
"With commas between them": "用逗号隔开"
"a silver watch": "一块银怀表"
"dislike": "反感"
"dislikes": "反感"
"does not trust at all": "完全不信任"
"done": "已完成"
"everyone in earshot": "所有听得见的人"
"fondness": "亲密"
"given up": "已放弃"
"hates": "憎恨"
"hatred": "憎恨"
"is indifferent": "无所谓"
"is unsure": "拿不准"
"is very fond": "非常喜欢"
"is wary": "有戒心"
"likes": "有好感"
"liking": "好感"
"neither": "一般"
"ring the bell": "敲钟"
"shillings": "元"
"still to do": "尚未完成"
"trusts": "信任"
"trusts completely": "完全信任"
"was there for something else": "在场，但不是为此而来"
The name is in written text too: 正文里也有这个名字
References follow the new name by themselves. Untick any text that should stay as it is.: 各处引用会自动改用新名字。想保持原样的文字，请取消勾选。
Rename, and leave all the text: 改名，正文都不动
Cancel: 取消
Before the first change: 首次修改之前
Edited: 编辑
Imported: 导入
Restored: 恢复
Changed elsewhere: 在别处修改
History: 历史
A version is kept with each change. There has been none yet.: 每次修改都会保留一个版本。目前还没有修改。
Version: 版本
The town as it is now stays in the history.: 小镇现在的样子也会留在历史里。
Restore this version: 恢复此版本
'{count} files': '{count} 个文件'
Trash: 回收站
What you delete is kept here for {days} days.: 删除的内容会在这里保留 {days} 天。
Put back: 放回原处
Delete these for good: 永久删除这些
Import people or lore: 导入人物或掌故
Character Cards, lorebooks, spreadsheets, or agents as JSON: 角色卡、世界书、表格，或 JSON 格式的智能体
These people are here already. Untick any change that you do not want.: 这些人已经在镇上。不想要的改动，请取消勾选。
Encoding: 编码
Known to: 知情者
Replace what is there, and do not add to it: 替换原有内容，而不是追加
Lore: 掌故
Lore is what many people know, written once. It comes to mind when something calls it up.: 掌故是许多人都知道的事，只需写一次。遇到相关的事，他们就会想起来。
Add lore: 添加掌故
Something that people know.: 大家都知道的一件事。
Import a lorebook: 导入世界书
A Tiled or LDtk map with its pictures, or a Smallville checkout as a zip; cards; rosters; lorebooks: Tiled 或 LDtk 地图及其图片，或打包成 zip 的 Smallville 代码；角色卡；名单；世界书
'{title} will go to the trash. Its runs keep their own copies.': '{title} 将移入回收站。它的各次运行保留有各自的副本。'
Move to the trash: 移入回收站
Last changed {time}: 上次修改于 {time}
'{name} will go to the trash, with its memories and replies. Its scenario is not touched.': '{name} 及其记忆和回复将移入回收站。它的剧本不受影响。'
A model tells each chapter's main scenes in prose. It changes nothing in the run.: 由模型把每章的主要场景写成叙述。这不会改变运行。
A page that plays it back: 可以回放的网页
Catch up: 读到最新
Chapter: 章节
Follow a person: 跟随一个人
Follow a secret or a topic: 跟随一个秘密或话题
Follow a thing: 跟随一件物品
From the chapter's start: 从本章开头读起
Moments: 看点
Narrate: 讲述
Narrate it: 开始讲述
Narrating…: 正在讲述…
No promise has been broken, and no secret let out. The scenes tell what did happen.: 没有人失约，也没有秘密泄露。发生了什么，请看各个场景。
No scene has all that you follow.: 没有哪个场景同时包含你跟随的全部内容。
Nothing has happened yet but everyday routine.: 除了日常起居，还没有发生什么。
On the map: 在地图上看
'Paragraphs left out, since the model twice misquoted or gave no text: {count}.': 有 {count} 段被略去，因为模型两次引错了话或没有给出文字。
Read on: 往下读
The run is going on. This reads what has happened since.: 运行还在继续。点此读取此后发生的事。
The whole story: 整个故事
