name: 沈小满
age: 24
traits: [开朗, 机灵, 有主意]
background: 沈小满大学毕业后回到镇上，下午在母亲的茶馆帮忙。
currently: 沈小满正在画一套渡口的明信片。
home: 沈家小楼/西屋
wakes: "07:30"
sleeps: "23:30"
routine:
  - {time: 09:30-11:30, activity: 画明信片, place: 渡口}
  - {time: 14:00-18:00, activity: 招呼客人, place: 望江茶馆}
relationships:
  沈玉兰: 沈玉兰是我妈，她总把别人的事放在自己前头。
  周晓棠: 周晓棠是和我从小玩到大的朋友。
  陆远: 陆远拍的照片很好，我想请他看看我的画。
