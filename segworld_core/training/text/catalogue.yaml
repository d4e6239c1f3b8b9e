# What the model can name unasked. Written by a model.
#   names  one entry each; "a/b" gives an entry further names, and the first is the one that is reported
#   kinds  wider words that also ask for these entries
#   parts  the part that each action usually takes; any other action takes the whole object. 
#   role   scenery is never listed; sharp is never grasped whole; surface is answered with its free area
# A box gets the name that fits it best, so look-alikes matter as much as the things that people ask for.

# Drinks, and what must not pass for one
- {kinds: [drink, beverage, bottle], parts: &bottle {grasp: body, open: cap, close: cap, pour: body}, names: [water bottle/bottle of water/drinking bottle/water, thermos/vacuum flask]}
- {kinds: [drink, beverage, bottle, soft drink, soda, coke], parts: *bottle, names: [soda bottle/bottle of cola]}
- {kinds: [drink, beverage, bottle, juice], parts: *bottle, names: [juice bottle/bottle of juice]}
- {kinds: [drink, beverage, bottle, milk], parts: *bottle, names: [milk bottle/bottle of milk]}
- {kinds: [drink, beverage, can, soft drink], parts: {grasp: body, open: pull tab, pour: body}, names: [soda can/beverage can/can of soda/drink can/cola can/soda/coke/energy drink]}
- {kinds: [drink, beverage, carton], names: [juice carton/juice box/carton of juice/juice, milk carton/carton of milk/milk]}
- {kinds: [alcohol, bottle], parts: {grasp: body, open: cap, close: cap, pour: body}, names: [beer bottle/beer, liquor bottle/whisky bottle/vodka bottle]}
- {kinds: [alcohol, bottle], parts: {grasp: body, open: cork, close: cork, pour: body}, names: [wine bottle/wine/champagne bottle]}
- {kinds: [alcohol, can, beer], parts: {grasp: body, open: pull tab}, names: [beer can]}
- {kinds: [condiment, bottle], parts: {grasp: body, open: cap, close: cap}, names: [mustard bottle/mustard, ketchup bottle/ketchup, sauce bottle/hot sauce/soy sauce, oil bottle/olive oil/cooking oil, vinegar bottle/vinegar, syrup bottle/syrup, salad dressing]}
- {kinds: [condiment, jar], parts: {open: lid, close: lid}, names: [jam jar/jam, honey jar/honey, peanut butter, mayonnaise, spice jar/spices]}
- {kinds: [condiment, shaker], names: [salt shaker/salt, pepper mill/pepper grinder/pepper shaker]}
- {kinds: [cleaning product, cleaner, bottle], parts: {grasp: body, open: cap, close: cap}, names: [bleach bottle/bleach/bleach cleanser, detergent bottle/laundry detergent/detergent, dish soap/washing-up liquid, spray bottle/cleaning spray/window cleaner]}
- {kinds: [cleaning product, cleaner], names: [disinfecting wipes/tub of wipes/wet wipes/wipes, scouring powder, box of washing powder]}
- {kinds: [can], names: [spray can/aerosol can/air freshener/spray paint, paint can/tin of paint]}
- {kinds: [toiletry, bottle], parts: {grasp: body, open: cap, close: cap}, names: [shampoo bottle/shampoo/shower gel, lotion bottle/lotion/moisturiser, mouthwash/mouthwash bottle, perfume bottle/perfume, sunscreen, nail polish]}
- {kinds: [toiletry, soap], parts: {use: pump, press: pump}, names: [soap dispenser/hand soap/liquid soap]}
- {kinds: [toiletry], names: [hand sanitizer, bar of soap/soap, toothpaste/tube of toothpaste, deodorant, shaving cream, lipstick/lip balm, jar of face cream, dental floss, cotton swabs]}
- {kinds: [medicine, medication, bottle], parts: {open: cap, close: cap}, names: [pill bottle/medicine bottle/vitamins, cough syrup]}
- {kinds: [medicine, medication], names: [pills/blister pack of tablets, medicine box/pill box, inhaler]}
- {kinds: [bottle], names: [baby bottle, hot water bottle, glue bottle]}
- {kinds: [], names: [first aid kit, bandage/sticking plaster, thermometer, syringe, face mask]}

# Food
- {kinds: [fruit, food, snack], names: [apple, banana, orange/mandarin/tangerine, pear, peach/nectarine, plum, grapes, strawberry, kiwi, mango, cherries, blueberries, pineapple, watermelon/melon]}
- {kinds: [fruit, food], names: [lemon, lime, avocado, grapefruit]}
- {kinds: [vegetable, food], names: [tomato, carrot, cucumber, bell pepper, broccoli, lettuce, onion, garlic, potato, cabbage, zucchini/courgette, eggplant/aubergine, corn, mushroom, pumpkin, celery, chili pepper]}
- {kinds: [snack, food], names: [bag of crisps/bag of chips/crisps/chips, tube of crisps/can of potato chips/pringles/crisps/chips, box of crackers/crackers, cookies/biscuits/packet of biscuits, chocolate bar/chocolate, candy/sweets, granola bar/snack bar, nuts, popcorn, yogurt, muffin/cupcake, doughnut/donut, croissant/pastry, ice cream]}
- {kinds: [meal, food], names: [sandwich, pizza, hamburger/burger, hot dog, salad, bowl of soup/soup, pasta/noodles, rice, cooked meat/steak/roast chicken, french fries, sushi]}
- {kinds: [food], names: [bread/loaf/toast, bagel, cake, pie, cheese, sausage, egg, butter, raw meat]}
- {kinds: [food, box], names: [cereal box/cereal, box of pasta, egg carton]}
- {kinds: [food, can, tin], names: [food can/tin can/canned food, soup can/can of soup, tuna can/can of tuna, tin of meat/spam]}
- {kinds: [ingredient], names: [box of sugar/sugar/bag of sugar, bag of flour/flour, box of gelatin/pudding mix, box of tea/tea bags/tea, coffee tin/can of ground coffee/coffee beans]}
- {kinds: [], names: [pet food, pet bowl]}

# Tableware and cooking
- {kinds: [drinkware], parts: {grasp: handle, pour: opening}, names: [cup/mug/coffee mug/teacup/coffee cup/cup of coffee/coffee/tea]}
- {kinds: [drinkware, cup], parts: {pour: opening}, names: [plastic cup/paper cup/beaker, travel mug]}
- {kinds: [drinkware, glass, cup], parts: {pour: opening}, names: [drinking glass/tumbler/glass of water/water]}
- {kinds: [drinkware, glass], parts: {grasp: stem, pour: opening}, names: [wine glass/champagne flute/goblet]}
- {kinds: [], parts: {grasp: handle, pour: opening, open: lid, close: lid}, names: [pitcher/jug/carafe]}
- {kinds: [], role: sharp, parts: {grasp: handle, pour: spout, open: lid, close: lid, turn on: switch, turn off: switch}, names: [kettle/electric kettle]}
- {kinds: [], parts: {grasp: handle, pour: spout, open: lid, close: lid}, names: [teapot, coffee pot/french press, watering can]}
- {kinds: [dish, tableware], names: [bowl, plate, saucer, baking dish]}
- {kinds: [], role: surface, names: [tray, cutting board/chopping board, placemat, coaster, baking sheet]}
- {kinds: [cutlery, utensil, silverware], role: sharp, parts: {grasp: handle, use: blade, cut: blade}, names: [knife/kitchen knife/table knife]}
- {kinds: [cutlery, utensil, silverware], parts: {grasp: handle, use: tines}, names: [fork]}
- {kinds: [cutlery, utensil, silverware], parts: {grasp: handle, use: bowl}, names: [spoon/teaspoon/wooden spoon]}
- {kinds: [utensil], parts: {grasp: handle, use: bowl}, names: [ladle]}
- {kinds: [utensil], parts: {grasp: handle}, names: [spatula, whisk, tongs, rolling pin, can opener, bottle opener, corkscrew, strainer/sieve]}
- {kinds: [utensil], role: sharp, parts: {grasp: handle, use: blade, cut: blade}, names: [peeler, grater, pizza cutter, cleaver]}
- {kinds: [utensil], names: [chopsticks, drinking straw/straw, funnel, measuring cup, colander]}
- {kinds: [cookware], parts: {grasp: handle, open: lid, close: lid, pour: opening}, names: [pot/cooking pot/saucepan]}
- {kinds: [cookware], role: sharp, parts: {grasp: handle}, names: [pan/frying pan/skillet/wok]}
- {kinds: [lid], parts: {grasp: handle}, names: [pot lid]}
- {kinds: [container], parts: {open: lid, close: lid}, names: [jar/glass jar, food container/lunch box/tupperware, canister]}
- {kinds: [], names: [knife block, dish rack, oven mitt/oven glove/pot holder, kitchen scale, aluminium foil/cling film, bread box, apron]}

# Appliances and fixtures
- {kinds: [appliance], parts: {open: handle, close: handle, pull: handle, grasp: handle}, names: [refrigerator/fridge/freezer]}
- {kinds: [appliance], parts: {open: handle, close: handle, pull: handle, turn on: knob, turn off: knob}, names: [oven/stove/cooker/range, toaster oven]}
- {kinds: [appliance, stove], parts: {turn on: knob, turn off: knob}, names: [cooktop/hob/stovetop/burner]}
- {kinds: [appliance], parts: {open: handle, close: handle, pull: handle, turn on: buttons, turn off: buttons, press: buttons}, names: [microwave/microwave oven, dishwasher, washing machine/washer, tumble dryer/clothes dryer, air fryer]}
- {kinds: [appliance], parts: {turn on: buttons, turn off: buttons, press: buttons}, names: [coffee maker/coffee machine/espresso machine, blender, rice cooker/slow cooker, stand mixer/food processor, fan/electric fan, heater/space heater, air conditioner, air purifier/humidifier, range hood, water dispenser/water cooler, vending machine, sewing machine]}
- {kinds: [appliance], parts: {turn on: lever, press: lever}, names: [toaster]}
- {kinds: [appliance], parts: {grasp: handle}, role: sharp, names: [electric iron/iron]}
- {kinds: [appliance], parts: {grasp: handle}, names: [hair dryer, vacuum cleaner/vacuum/hoover]}
- {kinds: [], parts: {turn on: handle, turn off: handle, open: handle, close: handle, use: handle}, names: [faucet/tap]}
- {kinds: [], names: [sink/washbasin/basin, bathtub/bath, shower/shower head, radiator, fireplace, thermostat, smoke detector, fire extinguisher, power outlet/outlet/socket/wall socket, robot vacuum, doorbell, stairs/staircase, railing/handrail, towel rack/towel rail, coat hook/hook]}
- {kinds: [], parts: {open: lid, close: lid, sit: seat, press: button}, names: [toilet]}
- {kinds: [switch], parts: {turn on: switch toggle, turn off: switch toggle, press: switch toggle, use: switch toggle}, names: [light switch]}
- {kinds: [light], parts: {turn on: lamp switch, turn off: lamp switch}, names: [lamp/desk lamp/table lamp/floor lamp]}
- {kinds: [light], names: [ceiling light, light bulb/bulb, flashlight/torch, candle, lantern]}
- {kinds: [], parts: {open: handle, close: handle, pull: handle, grasp: handle}, names: [door/room door, window, gate]}
- {kinds: [furniture, storage], parts: {open: handle, close: handle, pull: handle, grasp: handle}, names: [cabinet/cupboard/kitchen cabinet/cabinet door/cupboard door, drawer, wardrobe/closet, locker]}
- {kinds: [furniture, storage, drawer, cabinet], parts: {open: handle, close: handle, pull: handle, grasp: handle}, names: [chest of drawers/dresser, filing cabinet]}
- {kinds: [handle], names: [door handle/door knob/doorknob, cabinet handle/drawer handle]}
- {kinds: [], names: [curtain, blinds, mirror, padlock/lock]}

# Furniture and the home
- {kinds: [furniture, seat], parts: {sit: seat, use: seat, grasp: back, pull: back, push: back}, names: [chair/dining chair]}
- {kinds: [furniture, seat, chair], parts: {sit: seat, use: seat, grasp: back, pull: back, push: back}, names: [office chair/desk chair, armchair, high chair, wheelchair]}
- {kinds: [furniture, seat], parts: {sit: seat, use: seat}, names: [bench/park bench, stool/bar stool, ottoman/footstool]}
- {kinds: [furniture, seat], parts: {sit: couch cushion, lie: couch cushion, use: couch cushion}, names: [sofa/couch/settee]}
- {kinds: [furniture], parts: {lie: sleeping surface, sit: sleeping surface, use: sleeping surface}, names: [bed/mattress/bed frame, crib/cot]}
- {kinds: [furniture, table], role: surface, names: [dining table/table, desk, coffee table, side table/nightstand/bedside table, workbench]}
- {kinds: [furniture], role: surface, names: [countertop/counter/worktop, shelf, tv stand/sideboard, ironing board, cart/trolley]}
- {kinds: [furniture, shelf], names: [bookcase/bookshelf]}
- {kinds: [], names: [pillow/cushion, blanket/duvet/quilt, rug/carpet/mat, tablecloth, picture frame/picture/painting/photo, poster, clock/wall clock/alarm clock, vase, potted plant/plant/houseplant, flowers/bouquet, flower pot, figurine/ornament/statue, coat rack, clothes hanger/hanger, drying rack, ashtray, lighter, matches, bathroom scale, aquarium, calendar, globe, trophy]}
- {kinds: [], parts: {open: lid, close: lid, place: opening, use: opening}, names: [trash can/bin/waste bin/wastebasket/garbage can/rubbish bin/recycling bin]}
- {kinds: [container], parts: {grasp: handle, pour: opening, place: opening}, names: [bucket/pail]}
- {kinds: [container], names: [basket/laundry basket, cardboard box/box/parcel/package, storage box/plastic tub/crate, toolbox, pen holder]}
- {kinds: [], names: [towel/bath towel/hand towel, dish cloth/cloth/rag/tea towel, sponge, paper towels/kitchen roll, toilet paper/toilet roll, tissue box/tissues, napkin, trash bag, rubber gloves, duster, dustpan, crumpled paper/litter/wrapper, clothes peg]}
- {kinds: [], parts: {grasp: handle}, names: [broom, mop, plunger, squeegee, umbrella, fly swatter, walking stick/cane/crutch]}
- {kinds: [brush], parts: {grasp: handle, use: bristles}, names: [toothbrush, hairbrush, scrubbing brush/dish brush, toilet brush, paintbrush]}
- {kinds: [], role: sharp, parts: {grasp: handle}, names: [razor]}
- {kinds: [], names: [comb, nail clippers, tweezers, hair tie]}

# Office and electronics
- {kinds: [writing tool], names: [pen/ballpoint pen/biro, pencil, crayon]}
- {kinds: [writing tool, pen], names: [marker/marker pen/felt-tip pen/highlighter/sharpie]}
- {kinds: [], role: sharp, parts: {grasp: handle, use: blades, cut: blades}, names: [scissors/shears]}
- {kinds: [stationery], names: [stapler, hole punch, eraser, pencil sharpener, ruler, tape/adhesive tape/roll of tape/duct tape, glue stick/glue, paper clip/binder clip, rubber band, sticky notes, pencil case, paper/sheet of paper/document, envelope/letter, folder/binder, clipboard, calculator, rubber stamp, drawing pin]}
- {kinds: [], names: [book/textbook/novel, magazine, newspaper, whiteboard, notice board, map]}
- {kinds: [book], names: [notebook/notepad/diary]}
- {kinds: [computer], parts: {use: keyboard, open: lid, close: lid}, names: [laptop/laptop computer]}
- {kinds: [computer], names: [desktop computer/computer tower]}
- {kinds: [screen, display], parts: {use: screen}, names: [monitor/computer monitor/computer screen, television/tv/telly]}
- {kinds: [], parts: {use: screen}, names: [phone/mobile phone/smartphone/cell phone, ipad tablet/tablet/ipad/e-reader]}
- {kinds: [phone], names: [telephone/desk phone/landline]}
- {kinds: [], parts: {use: buttons, press: buttons}, names: [computer mouse/mouse, remote control/remote/tv remote, game controller/gamepad]}
- {kinds: [], names: [keyboard/computer keyboard, mouse pad, printer/scanner, shredder, projector, speaker/loudspeaker, radio/stereo, headphones/headset, earbuds/earphones, microphone, camera, webcam, router/modem, game console, charger/phone charger/power adapter, cable/cord/usb cable/wire, power strip/extension cord, plug, power bank, battery, usb stick/flash drive, hard drive, cd/dvd, circuit board, tripod, robot/robot arm, drone, vr headset]}

# Workshop and garden
- {kinds: [tool], parts: {grasp: handle, use: head}, names: [hammer/mallet]}
- {kinds: [tool], parts: {grasp: handle, use: tip}, names: [screwdriver]}
- {kinds: [tool], role: sharp, parts: {grasp: handle, use: tip}, names: [soldering iron]}
- {kinds: [tool], parts: {use: bit}, names: [drill/power drill/cordless drill]}
- {kinds: [tool], parts: {grasp: handle, use: jaws}, names: [pliers/wire cutters, wrench/spanner]}
- {kinds: [tool], role: sharp, parts: {grasp: handle, use: blade, cut: blade}, names: [saw/hacksaw, box cutter/utility knife, chisel, axe]}
- {kinds: [tool], parts: {grasp: handle, use: blade}, names: [shovel/spade, trowel]}
- {kinds: [tool], names: [clamp/spring clamp, vise, tape measure/measuring tape, spirit level, hex key/allen key, metal file, caliper, multimeter, glue gun, sander, paint roller, rake, air pump]}
- {kinds: [], names: [screw, nail, bolt/nut, sandpaper, rope/string, zip tie, chain, wooden block/block of wood/plank, brick, pipe, ladder/step ladder, garden hose/hose, wheelbarrow, lawn mower, barbecue/grill, safety goggles/safety glasses, helmet/hard hat]}

# Belongings
- {kinds: [luggage], parts: {grasp: static handle, pull: telescopic handle}, names: [suitcase]}
- {kinds: [bag], names: [backpack/rucksack, handbag/purse, shopping bag/plastic bag/paper bag/tote bag, briefcase, duffel bag/sports bag]}
- {kinds: [], names: [keys/key, wallet, coins/money, credit card/card, glasses/eyeglasses/reading glasses/spectacles, sunglasses, glasses case, watch/wristwatch, jewellery/necklace/ring, cigarettes, magnifying glass, binoculars, sewing needle/thread, ball of yarn, dog leash]}
- {kinds: [clothes, clothing], names: [jacket/coat, sweater/jumper/hoodie, shirt/t-shirt, trousers/jeans/pants, dress, socks, scarf, hat/cap, gloves, belt, tie]}
- {kinds: [footwear], names: [shoes/shoe/sneakers, boots, slippers/sandals]}
- {kinds: [toy], names: [teddy bear/stuffed animal/soft toy, doll, toy car, toy robot/action figure, toy plane, toy block/building blocks/lego/block, rubik's cube/puzzle cube, rubber duck, dice, playing cards, board game/jigsaw puzzle, balloon]}
- {kinds: [ball], names: [football/soccer ball, basketball, tennis ball, baseball, golf ball, toy ball]}
- {kinds: [], names: [tennis racket, baseball bat, dumbbell/weights, yoga mat, treadmill/exercise bike, skateboard, bicycle/bike, stroller/pram, guitar, piano, drum, violin, nappy/diaper]}
- {kinds: [], names: [person/man/woman/child, dog, cat, bird, car]}

- {kinds: [], role: scenery, names: [wall, floor/tiled floor/wooden floor, ceiling, hand, room/kitchen/living room/bathroom/bedroom/office, pile of assorted objects, shadow, blank surface, label with text/logo, table leg, grass, tree, sky, building, fence, pavement]}
