name: Clinic
open: 08:00-18:00
places:
  - {name: Waiting room, objects: [reception desk, chairs]}
  - {name: Surgery, objects: [desk, couch, medicine cabinet]}
jobs: [seeing patients, nursing]
