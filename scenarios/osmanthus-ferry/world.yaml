name: 桂花渡
landscape: river
places:
  - name: 望江茶馆
    open: 07:30-21:30
    places:
      - name: 大堂
        objects: [柜台, 茶炉, 八仙桌, 靠窗的茶桌, 长桌, 棋盘]
      - name: 后厨
        only: [沈玉兰, 沈小满]
        objects: [灶台, 水槽, 货架]
  - name: 渡口
    ground: quay
    outdoors: true
    objects:
      - 渡船
      - 长椅
      - 老桂花树
      - {name: 告示栏, detail: 渡船将于9月30日停航，此后过河请走新桥。}
  - name: 马记点心铺
    open: 06:00-18:00
    objects: [柜台, 蒸笼, 烤炉, 货架, 小方桌]
  - name: 卫生所
    open: 08:00-17:30
    objects: [诊桌, 药柜, 视力表, 候诊椅]
  - name: 镇小学
    open: 07:30-17:00
    objects: [讲台, 黑板, 课桌, 书架]
  - name: 文化站
    open: 08:30-18:00
    objects: [办公桌, 档案柜, 阅览桌, 书架]
  - name: 沈家小楼
    only: [沈玉兰, 沈小满, 陆远]
    places:
      - {name: 堂屋, objects: [灶台, 饭桌, 藤椅]}
      - {name: 浴室, capacity: 1, objects: [淋浴, 洗脸池]}
      - {name: 东屋, only: [沈玉兰], objects: [床, 衣柜]}
      - {name: 西屋, only: [沈小满], objects: [床, 书桌]}
      - {name: 阁楼, only: [陆远], objects: [床, 书桌]}
  - name: 周家老屋
    only: [周德海, 周晓棠]
    places:
      - {name: 堂屋, objects: [灶台, 饭桌, 竹椅, 洗脸盆]}
      - {name: 前屋, only: [周德海], objects: [床, 衣柜, 二胡]}
      - {name: 后屋, only: [周晓棠], objects: [床, 书桌]}
  - name: 马家院子
    only: [马春花, 赵大勇]
    objects: [大床, 小床, 灶台, 饭桌, 沙发, 洗脸池]
  - name: 河边公寓
    only: [林静, 何建平, 顾文清]
    places:
      - {name: 一零一室, only: [顾文清], objects: [床, 灶台, 饭桌, 书桌, 藤椅, 淋浴]}
      - {name: 二零一室, only: [林静], objects: [床, 灶台, 饭桌, 沙发, 淋浴]}
      - {name: 二零二室, only: [何建平], objects: [床, 灶台, 饭桌, 沙发, 淋浴]}
