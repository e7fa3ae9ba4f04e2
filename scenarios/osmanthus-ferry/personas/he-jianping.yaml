name: 何建平
age: 46
traits: [务实, 忙碌, 好面子]
background: 何建平是镇上的干部，新桥是他跑了五年才跑下来的。
currently: 何建平打算把渡口改成一个小公园。
home: 河边公寓/二零二室
wakes: "07:00"
sleeps: "23:30"
routine:
  - {time: 08:30-12:00, activity: 写报告, place: 文化站}
  - {time: 12:15-13:15, activity: 吃午饭, place: 望江茶馆}
  - {time: 14:00-17:30, activity: 整理档案, place: 文化站}
  - {time: 18:30-21:30, activity: 值班巡河, place: 渡口, days: Friday}
relationships:
  周德海: 大家都以为是我逼周德海收船，其实申请是他自己交的。
  周晓棠: 周晓棠为渡船的事找过我三回了。
