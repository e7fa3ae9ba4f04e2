name: 马春花
age: 55
traits: [热心, 嘴快, 爱打听]
voice: 嗓门大，开口就是“哎哟喂”。
background: 马春花开着马记点心铺，镇上的消息有一半是从她的柜台传出去的。
currently: 马春花今年要做三百个桂花月饼。
home: 马家院子
wakes: "05:15"
sleeps: "22:00"
routine:
  - {time: 06:00-16:00, activity: 照看点心铺, place: 马记点心铺}
  - {time: 16:30-17:30, activity: 喝茶, place: 望江茶馆}
relationships:
  赵大勇: 赵大勇是我儿子，什么事都瞒不过我。
  沈玉兰: 沈玉兰是我的老姐妹，我每天都去她那儿坐坐。
