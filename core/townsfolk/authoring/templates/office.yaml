name: Office
open: 08:00-18:00
places:
  - {name: Front office, objects: [reception desk, desk, computer, filing cabinet]}
  - {name: Meeting room, objects: [long table, whiteboard]}
jobs: [running the office, keeping the accounts, writing reports]
