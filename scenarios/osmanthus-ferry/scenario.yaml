format: 1
title: 桂花渡
description: 新桥通车，摆了四十年的渡船就要停航。茶馆老板娘想在中秋夜为老船工办一场茶会。谁会听说，谁会来？停航的真正缘故，又瞒得住吗？
language: zh
start: 2026-09-24 05:00   # 星期四，中秋节的前一天。
hours: 41

setting: 桂花渡是江南的一个临河小镇。上游的新桥上个月刚刚通车。

# 话题只用来统计，镇上的人看不到。
topics:
  - id: tea-party
    statement: 沈玉兰9月25日晚上七点在望江茶馆办中秋茶会。
    keywords: [中秋茶会]
    gathering:
      place: 望江茶馆
      start: 2026-09-25 19:00
      end: 2026-09-25 21:00
  - id: last-ferry
    statement: 渡船月底就要停航了。
    keywords: [停航]
  - id: teahouse-sold
    statement: 望江茶馆要卖给外地老板了。
    keywords: [外地老板]

events:
  - id: the-rumour
    at: 2026-09-24 09:00
    whisper: {to: 马春花, text: 你听人说望江茶馆要卖给外地老板了。}
  - id: the-steamer
    at: 2026-09-24 10:30
    set: {object: 马记点心铺/蒸笼, state: 冒着黑烟}
  - id: the-denial
    at: 2026-09-25 10:00
    announce: {from: 沈玉兰, to: everyone, text: 望江茶馆要卖给外地老板是谣言，大家别信。}
