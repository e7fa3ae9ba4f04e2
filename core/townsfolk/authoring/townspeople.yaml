# What generated towns are made of.
given: [Ada, Amir, Anya, Bao, Bea, Cal, Carmen, Chidi, Dara, Dev, Edie, Elias, Esme, Farah, Finn, Gita, Gus, Hana, Hugo,
  Imre, Ines, Ivo, Jas, Joan, Kai, Kofi, Lena, Leo, Lina, Mara, Milo, Nadia, Ned, Nia, Olek, Omar, Pia, Rafa, Rhea, Rolf,
  Sana, Sol, Tam, Teo, Uma, Vera, Wen, Yusuf, Zara, Zoltan]
family: [Abara, Alder, Bakshi, Birch, Castro, Chen, Dahl, Diallo, Egan, Farrow, Garcia, Haas, Ito, Jansen, Kaya, Kerr,
  Lind, Mbeki, Moreau, Nagy, Novak, Okoro, Ortega, Pike, Quinn, Rao, Rossi, Sato, Silva, Thorne, Tran, Ueda, Vance,
  Varga, Webb, Wren, Xu, Yilmaz, Young, Zeller]
streets: [Bridge, Chapel, Corner, Elm, Harbour, Hill, Market, Meadow, Mill, Orchard, River, Station, Well, Willow]
traits: [warm, talkative, blunt, curious, reserved, cheerful, anxious, stubborn, patient, nosy, proud, dreamy, loyal, dry]
interests: [birdwatching, chess, local history, baking, painting, running, old films, gardening, singing, astronomy]
currently:
  - "{name} is saving up for a long journey."
  - "{name} is thinking of changing jobs."
  - "{name} is learning to play the fiddle."
  - "{name} is looking for a lost cat."
  - "{name} is writing a history of the town."
  - "{name} is trying to start a {interest} club."
  - "{name} is repairing an old bicycle."
  - "{name} is waiting for a letter from abroad."
views:
  - "{other} is an old friend."
  - "{other} is good company, but talks too much."
  - "{other} once did me a kindness that I have not repaid."
  - "{other} and I disagree about nearly everything."
