name: Idris Okafor
age: 46
traits: [steady, principled, blunt]
tags: [voters]
background: >-
  Idris has been harbour master for twelve years. He has asked the council four times to mend the sea wall.
currently: Idris is standing for mayor in this week's election and is telling everyone that he will mend the sea wall.
home: Okafor house/Front bedroom
wakes: "06:00"
sleeps: "22:30"
routine:
  - {time: 08:00-16:00, activity: logging boats and tides, place: Harbour Office}
  - {time: 19:30-21:00, activity: canvassing for votes, place: The Anchor Inn/Taproom}
relationships:
  Hannah Okafor: Hannah is my wife, and the only one who tells me when a speech is dull.
  Sol Okafor: Sol is my son. I missed his last two football matches.
  Margaret Pell: I do not trust Margaret. She has let the harbour rot.
  Angus Reid: Angus is an old friend, and the first to promise me his vote.
  Morag Reid: Morag never pays her mooring on time, and never leaves anyone out at sea.
  Walter Finch: Walter takes the night watch, and leaves the log cleaner than I do.
