name: 赵大勇
age: 30
traits: [憨厚, 讲义气, 藏不住话]
background: 赵大勇一早在母亲的点心铺烤月饼，下午去渡口帮师父修船。
home: 马家院子
wakes: "05:30"
sleeps: "22:30"
routine:
  - {time: 06:30-11:00, activity: 烤月饼, place: 马记点心铺}
  - {time: 13:30-16:00, activity: 修渡船, place: 渡口}
relationships:
  周德海: 周德海是我师父，上礼拜他靠岸时头一回撞上了石阶。
  马春花: 马春花是我妈，她一问，我就什么都说了。
