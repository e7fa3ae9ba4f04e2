name: 陆远
age: 29
traits: [好奇, 腼腆, 随和]
background: 陆远是从省城来的摄影师，到镇上才一个星期。
currently: 陆远正在拍一组老渡口的照片。
home: 沈家小楼/阁楼
wakes: "07:00"
sleeps: "23:30"
routine:
  - {time: 08:00-08:45, activity: 买点心, place: 马记点心铺}
  - {time: 09:00-11:30, activity: 拍照片, place: 渡口}
  - {time: 14:00-16:00, activity: 查资料, place: 文化站}
relationships:
  沈玉兰: 沈玉兰是我的房东。
  周德海: 我想给周德海拍一张肖像，还没敢开口。
