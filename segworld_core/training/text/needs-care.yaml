# Written by a model: needs for cleaning, laundry, hygiene, health, babies, pets and plants that do not name their target.
needs:
- serves:
  - trash can | place | * | discard
  say: |
    Throw this away.
    Where does this go? It's rubbish.
    Get rid of this.
    Toss it.
    Chuck this out.
    I'm done with this wrapper.
    Where can I throw my banana peel?
    This is garbage.
    dispose of waste
    Where do I put used tissues?
    I need to discard these scraps.
    Somewhere to dump the coffee grounds.
    Point to where litter belongs.
    Which item here is for refuse?
    uh where do I toss this
    This bottle's empty, recycle it.
    The bread's gone mouldy, it has to go.
    I've finished my apple and I'm holding the core.
    Where would I scrape my plate?
    Junk mail again, get rid of it.
    the thing you throw stuff away in
    Find a place for this chewing gum.
    I don't want this any more, it's broken.
    Where do empty cans go?
    Ditch these eggshells.
    I need to empty the dustpan.
    hey where can I get rid of my paper cup
    This pen's dead, throw it out.
    Where does the recycling go?
    Locate a receptacle for waste.
    These leftovers smell off.
    Dispose of the dirty nappy.
    My pockets are full of old receipts I don't need.
    drop debris in the proper place
    I don't want to litter.
    Where should the used teabag end up?
    Put this where the junk goes.
    It's expired, chuck it.
    Show me where to throw things out.
    so I've got all this packaging and nowhere to put it
    Throw it out.
    What do I do with the potato peelings?
    Could you dispose of this for me?
    That's waste.
    I swept up the broken glass, where now?
    Where can the kids drop their sweet wrappers?
    Scrap this draft, it's all crumpled.
    Need to throw something away.
    Is there anywhere to leave my rubbish?
    Clear these used napkins out of my sight for good.
    The flowers are dead, out they go.
    where's the place for trash
    This belongs in landfill.
    Take this empty crisp packet off my hands.
    Find where the pencil shavings should be tipped.
    I have an old plaster to dispose of.
    Lose the pizza crusts.
    What do people put their garbage in here?
    discard item
    Bung this in with the rest of the rubbish.
- serves:
  - paper towels | grasp | * | wipe
  - dish cloth | grasp | * | wipe
  - sponge | grasp | * | wipe
  - napkin | grasp | * | wipe
  - towel | grasp | * | wipe
  - mop | grasp | * | wipe
  say: |
    I spilled something.
    Oops, I spilled my drink.
    There's a spill.
    I knocked over my coffee.
    I spilled juice on the table.
    Something to wipe this up.
    Quick, it's dripping everywhere!
    There's milk all over the counter.
    What can I soak this up with?
    wipe up spill
    My glass tipped over.
    I've made a mess with the soup.
    Get me something absorbent.
    Point to something that would blot up wine.
    uh oh the water went all over my desk
    The baby threw her yogurt across the tray.
    I need to dry this puddle on the worktop.
    The pot boiled over.
    Which item here soaks up liquid?
    Tea everywhere, help!
    I slopped some gravy.
    The bottle leaked on the shelf.
    Hurry, before the cola reaches my laptop.
    Sauce splashed on the stove.
    Locate something for dealing with a spillage.
    I dropped an egg and it's oozing.
    The cat knocked the vase over and there's water all over.
    spilled it
    There's a wet ring where my glass was.
    I overfilled the cup.
    Can you find something to sop this up?
    Whoops, there goes my smoothie.
    so I kind of tipped my cereal over
    The table's wet.
    I need to dab this before it stains.
    My son spilt his squash again.
    absorb liquid on surface
    Somebody left a puddle by the kettle.
    The soda fizzed over when I opened it.
    What do I use on a splash of oil?
    Clumsy me, beer all over the coffee table.
    Help me clean up what I just poured everywhere.
    There's ketchup dribbled on the chair.
    I missed the mug while pouring.
    Anything to wipe with?
    The ice melted and ran across the tray.
    Bring something for this sticky puddle.
    I've had an accident with the orange juice.
    hey something's leaking on the counter get me something for it
    Spill in the kitchen!
    The blender lid came off and it's everywhere.
    I elbowed my latte onto the papers.
    Need to blot this.
    Honey dripped on the worktop.
    What would take care of a few drops of paint water?
    The guest has upset her wine.
    My drink went flying.
    Wet mess here, what have we got?
    Give me something to catch these drips.
    I spilt the milk.
- serves:
  - soap dispenser | use | * | wash
  - bar of soap | grasp | * | wash
  - sink | find | * | wash
  - faucet | turn on | * | wash
  - hand sanitizer | grasp | * | wash
  say: |
    I need to wash my hands.
    My hands are dirty.
    Sticky fingers!
    wash hands
    Where can I wash up before dinner?
    My hands are filthy.
    I just handled raw chicken.
    I've got grease all over my fingers.
    Something to lather up with.
    What can I clean my hands with?
    I've been gardening and my palms are muddy.
    The kids need to wash before they eat.
    uh where do I rinse my hands
    I just used the toilet and need to wash.
    Point to something for hand washing.
    Which item gets germs off my hands?
    My fingers smell of garlic.
    I touched something gross.
    Let me scrub up.
    There's ink on my fingers.
    hand hygiene step
    I've been petting the dog and now I want to eat.
    My hands are covered in flour.
    I changed a nappy and need to get my hands clean.
    Where would a visitor wash their hands?
    Grubby hands.
    I want to get this jam off my fingers.
    Help me get my hands clean.
    I sneezed into my palms.
    so I just took the bins out and my hands feel nasty
    Time to wash those paws, kids.
    I should clean my hands before cooking.
    Find what I need for a twenty second scrub.
    Need suds for my hands.
    The bike chain left my hands black.
    I'd like to freshen my hands.
    My fingers are all gooey.
    What do I use to get paint off my skin?
    Staff must wash hands before returning to work.
    Just came in from outside, better wash.
    Locate the place to rinse my fingers.
    hey my hands are gross
    I've got clay under my nails and up my wrists.
    Can I wash my hands somewhere?
    Her hands are covered in chocolate.
    I have to put in my contacts, so clean hands first.
    Ew, slime on my fingers.
    My hands stink of fish.
    Show me where to get this glue off my hands.
    clean hands before handling food
    I got bleach on my fingers and need to wash it off.
    These hands need a good wash.
    Something foamy for my hands, please.
    I've been counting dirty coins all morning and want to wash.
    Where do I get the sand off my hands?
    Hands need washing.
    I ate ribs and look at my fingers.
    The doctor wants to wash before examining him.
    I need a quick rinse of the hands.
    What gets soil off skin?
- serves:
  - hand sanitizer | grasp | * | disinfect
  - disinfecting wipes | grasp | * | disinfect
  say: |
    I need to clean my hands without water.
    Something to kill the germs on my fingers.
    I shook hands with someone who has flu.
    the alcohol gel
    There's no sink here and I'm about to eat.
    Just got off the subway, I want to disinfect my hands.
    What do hospital visitors rub on at the door?
    Which product do you rub in and not rinse?
    I touched the trolley handle and want the germs gone.
    uh something antibacterial for my palms
    We're on a picnic and the kids' hands need de-germing.
    Flu's going round, give me a squirt of something.
- serves:
  - dish soap | grasp | * | wash
  - sponge | grasp | * | wash
  - scrubbing brush | grasp | * | wash
  - dish cloth | grasp | * | wash
  say: |
    I need to do the dishes.
    These plates are greasy.
    Time for the washing-up.
    What cuts through the fat on this pan?
    something to wash the mugs with
    The sink's full of dirty crockery.
    Find what I need to get the cutlery clean by hand.
    I want some suds for the glasses.
    uh this bowl has dried cereal stuck in it
    Point to something for cleaning pots.
    It's my turn to wash up.
    The baby's bottles need a soapy wash.
    Which of these gets egg off a plate?
- serves:
  - dishwasher | place | * | wash
  - sink | place | * | wash
  say: |
    Where do the dirty plates go?
    the machine that cleans crockery
    I've finished with this mug, it needs washing.
    I don't want to wash all these pans by hand.
    clear the used cutlery to be washed
    Where should I leave my dirty bowl?
    Put the glasses where they'll get cleaned.
    Load up the dinner things.
    Dinner's over, where do I stack all this?
    Which appliance washes the pots for you?
    uh this spoon fell on the floor where's it go to be cleaned
    My coffee cup is grimy, put it with the washing-up.
- serves:
  - dish rack | place | * | dry
  say: |
    Where do the wet plates go?
    I've washed the cups and they need to drip dry.
    somewhere to stand the dishes to drain
    Put this rinsed bowl where it can air dry.
    Which thing holds crockery upright after washing?
    I can't be bothered to dry these, let them drain.
    The clean pan's dripping, where do I set it?
    uh the wire thing next to the sink for plates
    Leave the washed forks to dry.
- serves:
  - dish cloth | grasp | * | dry
  - towel | grasp | * | dry
  - paper towels | grasp | * | dry
  say: |
    I'll dry if you wash.
    These glasses are still wet.
    Something to dry the plates with.
    I want to polish the water spots off the cutlery.
    pat the lettuce dry
    What can I dry this pan with before putting it away?
    The bowls came out of the dishwasher damp.
    Which of these dries a wine glass without streaks?
    uh something to dry the knives
    The washed apples need drying off.
- serves:
  - scrubbing brush | grasp | * | scrub
  - scouring powder | grasp | * | scrub
  - sponge | grasp | * | scrub
  say: |
    There's burnt food stuck on the pan.
    I need something abrasive.
    This grime won't wipe off.
    What will shift the ring round the bath?
    scrub the grout
    Find something to scour the oven tray.
    It's baked on and needs elbow grease.
    My boots are caked in dried mud.
    Which of these is rough enough for limescale?
    The barbecue grate is crusted black.
    uh something scratchy for the casserole dish
    Soaking didn't shift the porridge from the pot.
- serves:
  - spray bottle | grasp | * | clean
  - disinfecting wipes | grasp | * | clean
  - dish cloth | grasp | * | clean
  - sponge | grasp | * | clean
  - paper towels | grasp | * | clean
  say: |
    The counter is sticky.
    I want to wipe down the table.
    This desk is grubby.
    What can I clean the worktop with?
    something for the fingerprints on the fridge
    The stove top is splattered with grease.
    Get me what I need to make the kitchen shine.
    There are crumbs and smears on the high chair.
    I'm going to clean the bathroom surfaces.
    uh the shelf's got some gunk on it
    The table needs a once-over after lunch.
    Which of these is for cleaning surfaces?
    I want to get the coffee rings off my desk.
    The inside of the microwave is disgusting.
- serves:
  - bleach bottle | grasp | * | disinfect
  - disinfecting wipes | grasp | * | disinfect
  - spray bottle | grasp | * | disinfect
  say: |
    I need to kill the germs on this surface.
    There's mould in the shower.
    Raw chicken touched the counter.
    What will sanitise the door handles?
    something strong for bacteria
    Someone was sick here and it needs disinfecting.
    Find a product that gets rid of mildew.
    I want to sterilize the cutting board.
    The whole family's had a stomach bug, time to disinfect.
    Which product kills 99.9 percent of bacteria?
    uh something to sanitize the gym bench
    The changing mat must be germ-free.
- serves:
  - spray bottle | grasp | * | clean
  - squeegee | grasp | * | clean
  - dish cloth | grasp | * | clean
  - paper towels | grasp | * | clean
  say: |
    The windows are streaky.
    I can't see myself for the smudges on the mirror.
    What gets the water off the shower screen?
    something for cleaning glass
    The dog left nose prints on the patio door.
    Find a tool to clear condensation from the pane.
    Which of these leaves glass sparkling?
    There are handprints all over the French doors.
    uh something for the windscreen
    Toothpaste has spattered the mirror.
    I'd like to see out of this window again.
- serves:
  - broom | grasp | * | sweep
  - dustpan | grasp | * | sweep
  - vacuum cleaner | grasp | * | sweep
  say: |
    There are crumbs all over the floor.
    I need to sweep up.
    I dropped a glass and it shattered.
    What can I gather this dirt with?
    rice went all over the kitchen tiles
    Something for the sawdust underfoot.
    Leaves have blown into the hall.
    Locate the tool for sweeping.
    I've got a little pile of dust to pick up.
    The cat kicked litter everywhere.
    The porch is gritty.
    Which of these gets cereal up off the floor?
    After that haircut there are clippings all over the tiles.
- serves:
  - vacuum cleaner | grasp | * | clean
  - robot vacuum | turn on | * | clean
  say: |
    The carpet is covered in dog hair.
    the appliance that sucks up dirt
    This rug is so dusty.
    What gets crumbs out of the sofa?
    the stairs are full of fluff
    I want the carpets done before the guests come.
    Find a machine to clean the floor.
    There's glitter deep in the pile.
    Which appliance has suction?
    There are dust bunnies under the bed.
    uh the noisy thing for carpets
    The car seats are full of sand.
    Pine needles have dropped all over the rug.
- serves:
  - mop | grasp | * | clean
  - bucket | grasp | * | clean
  say: |
    The floor needs washing.
    There are muddy footprints in the hall.
    The washing machine flooded the tiles.
    something to swab the kitchen floor
    My shoes stick to the lino.
    What do I clean a wet floor with without kneeling?
    The puppy peed on the laminate.
    The bath overflowed.
    I dropped a whole pot of soup on the floor.
    Which tool has a long handle and a wet stringy head?
    There's a big puddle in the corridor, someone will slip.
    I've swept, now the tiles need a wet clean.
- serves:
  - bucket | grasp | * | contain
  say: |
    The ceiling's dripping, get something to catch it.
    I need to carry soapy water out to the car.
    What do I wring the mop into?
    something to put under the leaking pipe
    I think I'm going to be sick.
    Find something that holds ten litres and has a handle.
    Which of these could I bail water with?
    I want to soak these rags in something big.
    uh something to mix the floor cleaner in
    The radiator's leaking, put something underneath.
- serves:
  - duster | grasp | * | dust
  - dish cloth | grasp | * | dust
  say: |
    The shelves are dusty.
    There are cobwebs in the corner.
    I can write my name on top of the TV.
    something feathery for the ornaments
    What do I dust the blinds with?
    The picture frames have a grey film on them.
    Which of these picks up dust?
    The lampshade makes me sneeze, it's so dusty.
    uh something to flick over the bookcase
    Nobody's dusted the blinds in months.
    The piano has lost its shine under all that dust.
- serves:
  - trash bag | grasp | * | line
  say: |
    The bin needs a new liner.
    I need something to collect all this party rubbish in.
    What do I put in the wastebasket after emptying it?
    a big black sack for the junk
    Find something to haul the garbage out in.
    I'm clearing out the garage and need to bag things up.
    Which of these comes on a roll and lines the bin?
    I'm going litter picking and need something to fill.
    uh something to tie the rubbish up in
    The lawn clippings need bagging.
- serves:
  - crumpled paper | grasp | * | tidy
  say: |
    Pick up the rubbish.
    What here should be thrown away?
    collect the trash lying around
    Someone dropped their junk on the floor, get it.
    Point to anything that's just waste.
    Gather up the scraps on the desk.
    Is there any trash on the table? Grab it.
    Which of these is garbage?
    uh get that bit of junk off the carpet
    Remove the debris the kids left.
- serves:
  - rubber gloves | grasp | * | protect
  say: |
    I don't want bleach on my skin.
    Washing up ruins my hands.
    What should I wear to scrub the toilet?
    I'm not touching that barehanded, it's slimy
    Find something to keep my hands dry while cleaning.
    I need hand protection for the oven cleaner.
    Which of these do cleaners wear on their hands?
    I have to fish hair out of the drain and don't want to touch it.
    uh the yellow things you put on for dishes
    Detergent gives my hands a rash.
- serves:
  - plunger | grasp | * | unblock
  say: |
    The toilet's blocked.
    The sink won't drain.
    What clears a clog?
    the rubber suction thing on a stick
    I flushed and the water keeps rising.
    Find a tool for the backed-up plughole.
    The shower tray's filling up and not emptying.
    Which tool would a plumber try first on a blockage?
    uh the loo won't go down
    Something's clogging the pipe under the basin.
    The bathwater's just sitting there.
- serves:
  - toilet brush | grasp | * | scrub
  - bleach bottle | grasp | * | scrub
  say: |
    The toilet bowl is stained.
    I need to clean the loo.
    What do I scrub under the rim with?
    there are marks in the lavatory pan
    Find something for getting the WC sparkling.
    Which of these goes round the U-bend?
    Guests are coming and the toilet's a disgrace.
    uh the bristly thing beside the loo
    There's limescale below the waterline in the toilet.
- serves:
  - spray can | grasp | * | freshen
  - window | open | * | freshen
  - air purifier | turn on | * | freshen
  - candle | grasp | * | freshen
  say: |
    It stinks in here.
    The bathroom smells awful.
    Something to cover up this odour.
    make the room smell nice
    The bin has left a pong.
    What can get rid of the wet dog smell?
    Phew, what a stench.
    Which of these would freshen the air?
    uh it's kinda musty in this room
    The smell of cigarettes is lingering.
- serves:
  - washing machine | place | * | wash
  say: |
    My clothes are dirty.
    I need to do a load of laundry.
    the appliance that cleans clothes
    Where do I wash these sheets?
    I've run out of clean socks.
    these jeans need a spin at forty
    Find the machine for my sweaty gym kit.
    The towels smell musty and need a hot cycle.
    Which appliance has a drum and uses suds?
    I got curry on my top, where do I wash it?
    The hamper's overflowing.
    Put the whites on.
- serves:
  - detergent bottle | grasp | * | wash
  - box of washing powder | grasp | * | wash
  say: |
    The washer's loaded, what do I add?
    I need something to get this stain out of my shirt.
    What goes in the little drawer of the machine?
    soap for clothes
    I'm hand-washing a jumper and need something for the water.
    Find the stuff that makes laundry clean and fresh.
    Which product is for laundry?
    My son's football kit has grass stains.
    uh the stuff you scoop in with the clothes
    I can't start the wash without something to clean it.
- serves:
  - basket | place | * | collect
  say: |
    Where do dirty clothes go?
    Put these worn socks with the rest of the washing.
    somewhere to pile the laundry
    Don't leave your shirt on the floor, where should it be?
    What do I carry the wet washing to the line in?
    Where's the hamper for this sweaty top?
    I've changed, where do I leave my used pyjamas until wash day?
    uh somewhere to chuck the dirty towels
    Collect the folded clothes in something.
- serves:
  - tumble dryer | place | * | dry
  - drying rack | place | * | dry
  - radiator | place | * | dry
  say: |
    The laundry's still wet.
    Where can I dry my clothes?
    The wash has finished, where does it go next?
    my socks got soaked and I need them by morning
    It's raining so I can't hang the sheets outside.
    Find somewhere to air these damp shirts.
    Which thing gets washing dry?
    My jeans are damp and I want to wear them tonight.
    uh where do I put the wet swimsuit to dry
    These baby clothes are fresh out of the washer.
    Show me where a soggy jumper could dry out.
- serves:
  - clothes peg | grasp | * | fasten
  say: |
    The sheets keep blowing off the line.
    What holds socks on the washing line?
    little clips for hanging laundry
    I need to pinch this crisp bag shut.
    Find something to pin the towel up outside.
    Which of these grips laundry in the wind?
    I'm hanging the washing out and need something to hold it.
    uh the wooden springy things for the line
    My shirt fell off the clothesline again.
- serves:
  - electric iron | grasp | * | smooth
  - ironing board | find | * | smooth
  say: |
    My shirt is wrinkled.
    I need to get the creases out.
    the appliance that presses clothes
    These trousers look slept in and I have an interview.
    what smooths a crumpled tablecloth
    I've a pile of blouses to press.
    Which of these gets hot and flattens fabric?
    My dress came out of the suitcase all crinkled.
    I want a sharp crease in these slacks.
    uh something to steam the wrinkles out of my collar
    The school uniforms need pressing.
- serves:
  - towel rack | place | * | hang
  - coat hook | place | * | hang
  say: |
    Where do I hang this wet towel?
    Put the flannel where it can dry.
    somewhere for my bathrobe
    The hand towel's on the floor, where does it belong?
    Don't leave that damp towel on the bed.
    Which bar is for towels?
    uh where does the bath sheet hang
    Hang up the washcloth.
- serves:
  - towel | grasp | * | dry
  - paper towels | grasp | * | dry
  say: |
    My hands are wet.
    I just got out of the shower.
    I'm dripping.
    Something to dry off with.
    got caught in the rain and I'm soaked
    What can I pat my face dry with?
    I'm sweating buckets after that workout.
    The dog's come in sopping wet.
    I'm going swimming, what do I need for afterwards?
    I've washed my hands, now what do I dry them on?
    The baby's out of the bath and shivering.
    Which of these would dry my feet?
    Need to dry myself.
- serves:
  - hair dryer | grasp | * | dry
  - towel | grasp | * | dry
  say: |
    My hair is wet.
    I can't go out with damp hair.
    the appliance that blows hot air on your head
    I want a blowout.
    just washed my hair and I'm late
    What dries curls quickly?
    I don't want to go to bed with a wet head.
    Which gadget do hairdressers use after the rinse?
    uh the hot blowy thing for hair
    Her plaits are still dripping from the pool.
- serves:
  - napkin | grasp | * | wipe
  - tissue box | grasp | * | wipe
  - paper towels | grasp | * | wipe
  say: |
    I've got sauce on my chin.
    Something to wipe my mouth.
    What goes on my lap at dinner?
    my fingers are greasy from the pizza and I'm at the table
    He has ice cream all round his face.
    I need to dab my lips.
    Each place setting needs something for wiping lips.
    I have a milk moustache.
    uh something to tuck in my collar for the spaghetti
    There are crumbs round my mouth.
- serves:
  - tissue box | grasp | * | wipe
  - toilet paper | grasp | * | wipe
  - napkin | grasp | * | wipe
  say: |
    My nose is running.
    I'm about to sneeze.
    I need to blow my nose.
    This film is making me cry.
    got the sniffles
    She's in tears, get her something.
    I have a nosebleed.
    Something soft for a snotty nose.
    Achoo! Quick, get me something.
    Do you have a Kleenex?
    My eyes are streaming and I need to dab them.
    I could use a hanky.
- serves:
  - toilet paper | grasp | * | wipe
  say: |
    I'm on the loo and there's nothing to wipe with.
    The holder by the toilet is empty.
    we're down to the cardboard tube in here
    Restock the stall.
    What do you need after using the lavatory?
    Someone used the last sheet in the bathroom.
    Which of these rolls belongs next to the toilet?
    uh we need more TP
    Help, I'm stuck in the cubicle with nothing to wipe with.
- serves:
  - toilet | find | * | relieve
  say: |
    I need to pee.
    Nature calls.
    I'm bursting!
    Where can I relieve myself?
    my little one needs a wee
    I have to go, number two.
    Point to the thing you flush.
    Where's the loo?
    I've had three coffees and my bladder's full.
    uh I gotta use the john
    I need to spend a penny.
    Where can I empty the potty?
- serves:
  - shower | find | * | bathe
  - bathtub | find | * | bathe
  say: |
    I need a good wash all over.
    I'm sweaty and I stink.
    I'd love a long hot soak.
    Where can I rinse off after the beach?
    the kids are muddy from head to toe
    Where would I wash my hair?
    Find somewhere to lie in bubbles.
    I want to freshen up after the gym, head to toe.
    Where does the toddler get washed before bed?
    uh I haven't washed in two days
    The dog rolled in something and needs dunking.
    I'd like to stand under hot water for a while.
- serves:
  - shampoo bottle | grasp | * | wash
  - bar of soap | grasp | * | wash
  say: |
    My hair's greasy.
    I'm in the shower with nothing to wash with.
    Something for dandruff.
    what do I lather my scalp with
    I need some body wash.
    Find the product for cleaning hair.
    I need to get the chlorine out of my hair.
    Which of these foams up in the bath for washing?
    uh the stuff before conditioner
    Bath time, what do I wash the kids with?
- serves:
  - toothbrush | grasp | * | brush
  - toothpaste | grasp | * | brush
  say: |
    I need to clean my teeth.
    My teeth feel furry.
    What does the dentist want me to use twice a day?
    bedtime, do your teeth
    Something to fight plaque.
    Get me the minty stuff and the thing it goes on.
    I don't want cavities.
    I've just had sweets and should do my teeth.
    Which of these is for oral hygiene?
    I'm staying overnight and need to look after my teeth.
    uh gotta brush before we leave
    Get the kids' teeth done.
- serves:
  - mouthwash | grasp | * | freshen
  - toothpaste | grasp | * | freshen
  - toothbrush | grasp | * | freshen
  say: |
    My breath smells.
    I ate garlic and I've got a date.
    Something to gargle with.
    morning breath ugh
    What can I swish round for fresh gums?
    I've got coffee breath and a meeting in five.
    Which of these gives minty breath?
    The dentist said to rinse with something antiseptic.
    There's a horrible taste in my mouth from the onions.
- serves:
  - dental floss | grasp | * | floss
  say: |
    There's something stuck between my teeth.
    I've got spinach wedged by my molar.
    the string for your gums
    What cleans where the bristles can't reach?
    A popcorn husk is jammed in my teeth.
    That corn on the cob is all in my teeth.
    Which of these goes between teeth?
    uh the waxed thread the hygienist nags about
    A shred of steak is caught in the gap.
- serves:
  - comb | grasp | * | groom
  - hairbrush | grasp | * | groom
  say: |
    My hair's a mess.
    I've got terrible tangles.
    Something to neaten my parting.
    bed head, help
    What gets knots out of her hair?
    The wind wrecked my hairdo.
    I want to tidy my fringe before the photo.
    I look like I've been dragged through a hedge.
    Which of these detangles?
    I want to slick my hair back neatly.
    uh something to run through my hair
    My daughter's curls are all matted.
- serves:
  - hair tie | grasp | * | tie
  say: |
    My hair keeps falling in my face.
    I want a ponytail.
    Something to hold my bun.
    need to put my hair up for the gym
    What secures the end of a braid?
    I need my hair out of the way for cooking.
    Which of these would hold pigtails?
    uh got a scrunchie or something
    It's too hot to wear my hair down.
- serves:
  - razor | grasp | * | shave
  - shaving cream | grasp | * | shave
  say: |
    I need a shave.
    This stubble is itchy.
    I want smooth legs.
    time to lose the beard
    What do I take my moustache off with?
    I've got a five o'clock shadow and a dinner to go to.
    My chin's all bristly.
    Which of these removes body hair?
    uh gotta do my underarms
    I want to be clean-shaven for the interview.
- serves:
  - nail clippers | grasp | * | trim
  - scissors | grasp | * | trim
  say: |
    My fingernails are too long.
    I have a hangnail.
    Something for trimming toenails.
    broke a nail and it's snagging
    What do I need to start a manicure?
    The baby keeps scratching herself, her nails need a trim.
    Which of these snips nails?
    uh my toenails are poking through my socks
    I can't play guitar with these claws.
- serves:
  - tweezers | grasp | * | pluck
  say: |
    I've got a splinter.
    My eyebrows need plucking.
    What can pull out a tick?
    tiny pincers for a stray hair
    There's a thorn in my thumb.
    A tiny bit of glass is stuck in my foot.
    Which of these can grip a single hair?
    uh something to get this cactus spine out
    I need to pick out a bee sting.
- serves:
  - lotion bottle | grasp | * | moisturise
  - jar of face cream | grasp | * | moisturise
  say: |
    My skin is dry.
    My hands are cracked from the cold.
    Something to rub on my flaky elbows.
    my face feels tight after washing
    What do I put on at night for wrinkles?
    I need to soothe these itchy shins.
    All that washing has left my knuckles rough.
    Which of these softens skin?
    uh something to hydrate my legs after shaving
    My cheeks are windburned.
- serves:
  - sunscreen | grasp | * | protect
  say: |
    I don't want to get sunburnt.
    We're off to the beach, what do I rub on the kids?
    something with SPF
    I burn easily and the UV is high.
    Find something to slather on before sunbathing.
    Which of these blocks UV on skin?
    I'll be gardening in full sun and my neck always goes red.
    uh factor fifty please
    Protect the baby's skin before we go to the pool.
- serves:
  - deodorant | grasp | * | freshen
  - perfume bottle | grasp | * | freshen
  say: |
    My armpits smell.
    I want to smell nice tonight.
    Something for body odour.
    no time to shower and I'm a bit whiffy
    What do I dab on my wrists before a party?
    Find me a fragrance.
    I don't want to sweat through this presentation.
    Which of these would make me smell better?
    uh a quick spritz of scent before I go
    I forgot my antiperspirant this morning.
- serves:
  - lipstick | grasp | * | apply
  say: |
    My lips are chapped.
    I want some colour on my mouth.
    something for cracked lips
    I need to touch up my makeup.
    What gives you a red pout?
    The cold wind has split my lip.
    Which of these twists up and goes on your mouth?
    uh got any chapstick
    My lips look pale for the photo.
- serves:
  - nail polish | grasp | * | paint
  say: |
    I want to paint my toes.
    My manicure is chipped.
    something glossy for my fingertips
    Find the varnish for a pedicure.
    I'd like red nails for the party.
    Which tiny bottle has a brush in its cap for fingers?
    uh I wanna do my nails
- serves:
  - cotton swabs | grasp | * | clean
  say: |
    I need to clean my ears.
    Something tiny to fix smudged mascara.
    little sticks with fluffy ends
    What can I dab ointment on precisely with?
    Do we have Q-tips?
    There's wax in my outer ear.
    Which of these could clean a tiny crevice with a soft tip?
- serves:
  - mirror | find | * | reflect
  say: |
    How do I look?
    Is there something on my face? I want to see.
    I need to check my hair.
    where can I see my reflection
    I'd like to see if this outfit suits me.
    Is my tie straight? Let me see.
    Where can I watch myself while I shave?
    I need to see my eye to put this lens in.
    Which thing shows you your own face?
- serves:
  - bathroom scale | find | * | weigh
  say: |
    How much do I weigh?
    I want to see if the diet's working.
    the thing you stand on to get your kilos
    Have I put on a few pounds?
    Time for my morning weigh-in.
    The nurse wants my weight.
    Where do I step to check my kilos?
    uh I wanna weigh myself
    Is this suitcase over twenty kilos?
- serves:
  - pills | grasp | * | treat
  - pill bottle | grasp | * | treat
  - medicine box | grasp | * | treat
  say: |
    I have a headache.
    My back is killing me, I need a painkiller.
    It's time for my evening dose.
    Something for the pain.
    hay fever's really bad today
    Get me what the doctor prescribed.
    I've got heartburn.
    I feel a migraine coming on.
    Grandma needs her blood pressure meds.
    What can bring this fever down?
    uh do we have any ibuprofen
    My tooth is throbbing, is there anything I can take?
    I forgot my antibiotics this morning.
    Which of these would help with allergies?
- serves:
  - cough syrup | grasp | * | treat
  - medicine box | grasp | * | treat
  say: |
    I can't stop coughing.
    Something for a tickly throat.
    My chest is congested from this cold.
    he's been hacking all night
    Find the liquid remedy you take by the spoonful.
    This cough is keeping me awake.
    Which of these loosens phlegm?
    uh something for a chesty cold
    My daughter's got a barking cough.
- serves:
  - inhaler | grasp | * | breathe
  say: |
    My asthma's playing up.
    I'm wheezing.
    I need my puffer.
    chest is tight need my reliever
    She's having an asthma attack, quick!
    The pollen's got me short of breath, I need my Ventolin.
    Which of these do asthmatics carry?
    uh the blue thing I puff on
    I need two puffs before I run.
- serves:
  - bandage | grasp | * | treat
  - first aid kit | grasp | * | treat
  say: |
    I cut my finger.
    I'm bleeding.
    My son scraped his knee.
    Something to cover this wound.
    got a blister on my heel
    Someone's been hurt, get supplies.
    I burned my hand on the oven and need to dress it.
    What can I wrap a sprained ankle with?
    Ouch, paper cut.
    The knife slipped and nicked my thumb.
    Do we have a Band-Aid?
    She fell off her bike and grazed her elbow.
    There's been an accident, I need gauze.
    Which of these would patch up a scratch?
- serves:
  - thermometer | grasp | * | measure
  say: |
    I think I have a fever.
    The baby's forehead feels hot.
    Take my temperature.
    am I running a temp
    What tells me if I'm over 38 degrees?
    I'm shivery and burning up, let's check how high it is.
    Which of these goes under the tongue for a reading?
    uh is he feverish can we check
    The doctor asked what her temperature is.
- serves:
  - syringe | grasp | * | inject
  say: |
    It's time for my insulin shot.
    What does the nurse give the injection with?
    something to draw up five millilitres of medicine
    I need to squirt the dose into the cat's mouth.
    Which of these has a needle and a barrel?
    The vet needs something to give the vaccine with.
    uh the thing for jabs
- serves:
  - face mask | grasp | * | protect
  say: |
    I don't want to spread my cold.
    Something to cover my nose and mouth.
    I'm visiting the hospital and they require a covering.
    don't wanna breathe in this dust
    What stops me catching germs on the train?
    Which of these loops over your ears and filters your breath?
    Everyone on the bus is coughing and I want protection.
    uh got an N95 or something
    The clinic won't let me in with my face uncovered.
- serves:
  - hot water bottle | grasp | * | soothe
  say: |
    I have cramps and want something warm on my tummy.
    Something to warm the bed.
    the rubber thing you fill from the kettle
    I'd like some heat on my aching back.
    My feet are icy under the duvet.
    I'd like something warm to cuddle on the sofa.
    Which of these do you fill up and take to bed?
    uh something hot to hold on my stiff neck
- serves:
  - baby bottle | grasp | * | feed
  say: |
    The baby's hungry.
    It's time for the newborn's feed.
    What do I put the formula in?
    she's crying for her milk and she's three months old
    Find the thing with a teat.
    The infant is thirsty.
    I've warmed the formula, what do I feed him with?
    Which of these does an infant drink from?
    uh the little one's due her two am feed
    I've expressed some milk for the baby.
- serves:
  - nappy | grasp | * | change
  say: |
    The baby needs changing.
    I think he's done a poo.
    She's wet through her onesie.
    something clean for the little one's bottom
    What do I need at the changing table?
    Pooh, someone's had a blowout.
    Which of these does an infant wear under the sleepsuit?
    uh pass me a fresh Pampers
    His bottom's clean, now I need a dry one to put on him.
- serves:
  - high chair | place | * | seat
  say: |
    Where does the baby sit for dinner?
    Strap the toddler in for lunch.
    somewhere safe to spoon-feed the little one
    She's too small to reach the table.
    Which seat has a tray and a harness?
    It's purée time, put him in his seat.
    uh where do I sit a one year old to eat
- serves:
  - crib | place | * | sleep
  say: |
    The baby's fallen asleep, where do I lay her?
    It's the infant's nap time.
    where does the newborn sleep
    Put the little one down for the night.
    Which bed has bars round it?
    He's yawning and he's six months old, time for bed.
    uh somewhere safe for the baby to snooze
- serves:
  - stroller | grasp | * | carry
  say: |
    I'm taking the baby for a walk.
    What do I push the toddler to the park in?
    he's too heavy to carry round the shops
    Find the baby's wheels.
    Where's the buggy?
    Which of these can a baby ride in?
    She only naps when she's being wheeled about.
- serves:
  - pet food | grasp | * | feed
  - pet bowl | grasp | * | feed
  say: |
    The dog is hungry.
    Time to feed the cat.
    The puppy's begging for his dinner.
    kitty's meowing for breakfast
    Get the kibble.
    What do I give the rabbit to eat?
    Rex hasn't been fed.
    Find something for the hamster's supper.
    The cat keeps staring at her empty dish.
    Which of these is meant for animals to eat?
    uh the pup wants his din-dins
    I'm pet-sitting and it's feeding time.
- serves:
  - pet bowl | place | * | contain
  say: |
    The dog is thirsty.
    Where do I pour the kibble?
    The cat's out of water.
    what does the puppy drink from
    Put these scraps where the dog eats.
    The puppy's panting, where do I put his water?
    Which dish on the floor belongs to the cat?
    Serve the kitten's wet food.
    uh where does the dog's dinner go
- serves:
  - dog leash | grasp | * | walk
  say: |
    The dog needs a walk.
    Walkies!
    What do I clip to his collar?
    need to stop the puppy running into the road
    Rex is waiting by the door to go out.
    Dogs have to be on a lead in this park.
    Which of these keeps the dog beside me?
    uh gonna take the pooch round the block
    We're off to the vet and he pulls.
- serves:
  - watering can | grasp | * | water
  - pitcher | grasp | * | water
  - garden hose | grasp | * | water
  say: |
    The plants are thirsty.
    My fern is wilting.
    The soil is bone dry.
    something to water the flowers with
    The tomatoes in the garden need a drink.
    What do I sprinkle the seedlings with?
    The basil's drooping.
    Give the geraniums a soak.
    Nobody's watered the orchid all week.
    Which of these has a long spout for pots?
    uh the houseplants look kinda sad and dry
    It hasn't rained and the flower beds are parched.
- serves:
  - vase | place | * | contain
  say: |
    Where can I put these roses?
    I was given a bouquet and it needs water.
    something to display the tulips in
    What do I arrange cut stems in?
    These daffodils will wilt unless they stand in something.
    Which of these is for cut flowers?
    uh he brought me lilies where do they go
    I picked some wildflowers for the table.
- serves:
  - flower pot | place | * | plant
  say: |
    This seedling needs a bigger home.
    What can I plant the basil in?
    somewhere to put the soil and bulbs
    The cactus has outgrown its container.
    I want to repot the spider plant.
    Which of these has a drainage hole for growing things?
    uh something terracotta for the herbs
    Where shall I sow these seeds indoors?
- serves:
  - fly swatter | grasp | * | swat
  say: |
    There's a fly buzzing round the food.
    Something to whack this mosquito.
    that wasp is driving me mad
    What can I squash a bug on the wall with?
    A bluebottle keeps landing on my lunch.
    Which of these is for smacking insects?
    uh something to get that moth
    The kitchen's full of flies.
