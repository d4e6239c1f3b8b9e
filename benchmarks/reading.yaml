# Written by a model after the training text, and never trained on. A line is `sentence | what it asks for`: the words of
# a name and then the tags of its qualifiers; or ? and a thing that would serve; or - for nothing.
nouns:  # groups that the training text lacks; the benchmark drops any noun that it has
  laboratory: [burette, desiccator, centrifuge rotor, cuvette, retort stand, crucible, microtome, petri dish]
  boats: [tiller, oarlock, spinnaker, bilge pump, sextant, halyard, boathook, fairlead]
  stables: [stirrup, bridle, hoof pick, halter, girth, haynet, martingale, horseshoe]
  music: [oboe, metronome, tuning fork, mandolin, capo, bassoon, castanet, zither]
frames: |
  Bring me the {}. | {}
  where did the {} go | {}
  I'd like the green {}, please. | {} colour
  Pick up the {} on the left. | {} left
  Don't touch the {}. | -
  My aunt used to own a {}. | -
wordings:  # kinds that the training text lacks
  officialese: |
    The stapler is hereby requested. | stapler
    Personnel shall retrieve the fire extinguisher forthwith. | fire extinguisher
    It is required that the cupboard be opened. | cupboard
    Provision of the blue folder would be appreciated. | folder colour
    Under no circumstances is the oven to be operated. | -
    Removal of the laptop is prohibited. | -
    The kettle was inspected on Tuesday. | -
    The undersigned requires hydration. | ? water bottle
    Seating is requested for one adult. | ? chair
    A writing implement is to be supplied. | ? pen
  text messages: |
    pls get teh mug thx | mug
    cn u grab the red pen | pen colour
    gimme da scissors lol | scissors
    yo need that left bottle asap | bottle left
    dnt touch my laptop ok | -
    lol that chair is so ugly | -
    brb gtg | -
    omg sooo thirstyyy | ? water bottle
    starvin rn need food | ? sandwich
    fone dead need 2 charge | ? charger
  old-fashioned: |
    Prithee, fetch hither yon goblet. | goblet
    Bring forth the crimson book. | book colour
    Unbar the door, good sir. | door
    Wouldst thou pass the nearest spoon? | spoon nearest
    Touch not the blade. | -
    Thou shalt not take the apple. | -
    Verily, 'tis a handsome table. | -
    Mine throat is parched. | ? water bottle
    I would fain rest my weary legs. | ? chair
    Lo, this chamber groweth dark. | ? lamp
  verb last: |
    The hammer, bring it to me you must. | hammer
    The yellow cup, that I want. | cup colour
    For the remote, go look. | remote
    The top drawer, open it you should. | drawer top
    The knife, touch it you must not. | -
    A fine lamp, that is. | -
    Broken, the printer was. | -
    Hungry, I am. | ? sandwich
    Cut this rope, I must. | ? scissors
    Wet, my hands are. | ? towel
