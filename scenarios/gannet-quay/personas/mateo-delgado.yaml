name: Mateo Delgado
age: 51
traits: [quiet, exact, stubborn]
tags: [voters]
background: Mateo bakes every loaf in town, and is at the oven before dawn. He plays chess slowly and well.
currently: Mateo is worried that the old bread oven will not last the summer.
home: Delgado house/Front bedroom
wakes: "04:00"
sleeps: "21:00"
routine:
  - {time: 04:45-12:30, activity: baking the day's bread, place: Delgado Bakery/Bakehouse}
relationships:
  Rosa Delgado: Rosa is my wife. I have not told her what a new oven costs.
  Lucia Delgado: Lucia is my daughter. Her hands are in the dough and her mind is elsewhere.
  Pilar Delgado: Pilar is my mother, who taught me the trade.
  Anil Nair: Anil and I have been playing the same run of chess games for nine years.
