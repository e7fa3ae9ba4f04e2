format: 1
title: Plum Supper
description: A baker has too many plums, and one day to fill her yard. Who hears of it, and who comes?
language: en
start: 2026-09-04 08:00
hours: 11.5

topics:
  - id: plum-supper
    statement: Hester is giving a plum supper in the Bakehouse Yard on 4 September at 18:00.
    keywords: [plum supper]
    gathering:
      place: Bakehouse Yard
      start: 2026-09-04 18:00
      end: 2026-09-04 20:00
