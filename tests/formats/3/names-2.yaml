# More names that format 3 stores. Never change or remove one.

events:
  passed_over: [agent, memories]

story: []

sources: {}
