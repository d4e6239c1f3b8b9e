# Written by a model: wishes that imply one part of a labelled object, and name neither the object nor the part.
needs:
# Bottles and cans
- serves:
  - bottle | grasp | body | hold
  say: |
    I want a good hold on it while I shake up the vinaigrette inside.
    It's slick with condensation and I don't want it sliding out of my fist.
    Let me tilt it against the light to see how much liquid is left.
    I have to carry all the empties down to the glass bank.
    I need it steady in one hand while the other does the unscrewing.
    I'd like to turn the olive oil round and find the best-before date.
    The ketchup only comes if I squeeze hard around the middle.
    I'm going to take the vinegar down from the top shelf.
    There's a deposit on these, so I'll gather them up and take them back.
    Whatever liquid is in there, I want to lift it without it glugging everywhere.
    The shampoo has toppled over and I want to stand it up again.
    I want my fingers round the labelled bit so I can upend it.
    That tall corked thing is too near the edge, let me move it.
    I need to take hold of the soy sauce and pass it down the table.
    I have to hold it under the tap while it fills.
    I want to soak the label off, so let me pick it up and dunk it.
    I need to lift the cordial out of the shopping without dropping it.
    It has rolled under the seat with the liquid sloshing about and I want to grab it.
- serves:
  - drink | grasp | * | hold
  - drinking glass | grasp | body | hold
  - travel mug | grasp | body | hold
  say: |
    I'd like my water in my hand for the walk to the station.
    Let me pick up the lemonade I just bought and take a swig.
    I want to press something chilled and drinkable against my forehead.
    I'm off to training and mustn't leave without my electrolytes in my hand.
    My iced tea is rolling about on the car floor and I want to grab it.
    I need to get a hand round my smoothie before the dog knocks it over.
    gonna take my squash with me upstairs
    I want to hold my mineral water while we queue.
    I have to shake my juice, all the pulp has sunk.
- serves:
  - alcohol | grasp | body | hold
  say: |
    I'd like a cold pilsner in my fist while I mind the barbecue.
    I want to carry the cider out to the lads in the garden.
    I'm going round the table with the Rioja and need it firmly in my hand.
    Let me lift the ale out of the ice and see who brewed it.
    I want to take the rum off the shelf and read where it's from.
    I'll bring the booze through, I just need a decent hold on it.
- serves:
  - bottle | open | cap | lift
  say: |
    I'm tipping it right over and nothing comes out, it must still be sealed.
    I have to break the tamper ring before I can use any.
    It's screwed on so tight that I can't get at the liquid.
    I want to get into the new olive oil.
    I need to unseal the vinegar for the pickling.
    I'd like to unscrew it and rinse the inside before it's recycled.
    The soy sauce has never been started and I need a tablespoon of it.
    I can't refill it while the top's still on.
    Something has to be twisted off before this will pour.
    I want to let the pressure out slowly so it doesn't foam over.
    Dried syrup has glued it shut and I need to get in.
    I've got the funnel ready, now the neck has to be clear.
    The childproof top stands between me and my vitamins.
    I need to get the mouthwash undone.
    My wet hands keep slipping when I try to unscrew the conditioner.
    I want to pour the rest away, but it's done up tight.
- serves:
  - drink | open | * | lift
  say: |
    I'm parched and this lemonade is still factory sealed.
    I want to get at my sparkling water, but it hasn't been unscrewed yet.
    My son can't twist his apple juice undone and wants me to.
    I'd have a gulp of this cola if only I could get into it.
    The milk's brand new and I have to unseal it for my cereal.
    need to get the top off my orangeade
    I want to hear the ginger ale go pssst.
    I have to undo my coconut water before I can have any.
- serves:
  - alcohol | open | * | lift
  say: |
    I've got the opener and my lager is still crimped shut.
    I'd like to pop this stout and settle in.
    The gin is still sealed and the guests are asking for cocktails.
    I want to prise the crown off my cider.
    Nobody has broken the seal on that whisky and tonight I will.
- serves:
  - wine bottle | open | cork | lift
  - bottle | open | cork | lift
  say: |
    I want to draw the stopper so the claret can breathe.
    At midnight I'd like the champagne to go off with a bang.
    There's a plug wedged in the neck and I need it out.
    I've peeled off the foil, now I have to ease the bung out of the Barolo.
    I need somewhere to sink the corkscrew.
    I'd like to unstop the sherry.
    My homemade sloe gin is bunged up tight and I want a taste.
    The wire cage is off the cava and my thumbs are ready.
    I want to pull out whatever is plugging the herb oil.
    There's a rolled-up message in there, and the neck is stoppered.
    It has lain in the cellar ten years and tonight I'm getting into it.
    I have to wiggle the stopper free without it crumbling into the Merlot.
- serves:
  - bottle | open | lid | lift
  - jar | open | lid | lift
  say: |
    I want the wide top off so I can drop ice cubes in.
    I'd like a sniff of whatever is shut inside that flask.
    The protein powder has to go in before I shake it, so it needs uncovering.
    I need to flip the hinged top up to get at the liquid.
    I can't get the brush down inside until the cover is off.
    Let me lift the top and see if anything's growing in there.
    I want to get at the bath salts sealed in there.
    It won't dry inside unless I take the cover off.
    I have to release the swing top on the elderflower cordial.
    I'm adding lemon slices to my flask, so the broad cover has to come away.
    The clasp is down and I want to get at what's stored in it.
- serves:
  - beverage can | grasp | body | grasp
  - drink | grasp | * | grasp
  - beer can | grasp | body | grasp
  say: |
    I want that frosty metal against my palm.
    I'll crush it in my fist once the fizzy stuff is gone.
    Let me pull one out of the six-pack.
    I need a hand round the aluminium so it doesn't tip when I crack it.
    I want to fish a tinny out of the cool box.
    I'd like to give it a little slosh to tell if any pop is left.
    My fizzy orange is sweating on the desk and I want to lift it off.
    I'm going to slide my drink into its foam sleeve.
    I have to hold it gently or the thin sides will dent.
    Let me turn my cold fizzy drink round and check the caffeine.
    I want to carry my tinned lemonade out to the deckchair.
    I'd like to take my cola out of the vending machine's tray.
    It's ice cold and tinny and I want it against my bruise.
    I need to pick up my fizzy lemon before the wasp crawls in the hole.
- serves:
  - beverage can | open | pull tab | pull
  - beer can | open | pull tab | pull
  - drink | open | * | pull
  say: |
    I want to crack this fizzy drink and hear it hiss.
    My nails are too short to lever up the little ring.
    I need to punch the drinking hole through the aluminium top.
    There's no hole for my straw yet in this tinned lemonade.
    I've tapped the top so it won't spray, now I want in.
    I'd like to snap my tinny undone.
    The pop is sealed in metal and I'm dying for a sip.
    I have to hook a finger under something to get at the tonic.
    It's only half popped and the fizz just dribbles.
    let me crack a cold one from the six-pack
    I'm ready to break the metal seal on my iced coffee.
    I'll use a coin to prise up the ring on my orangeade.
    I want that click and fizz from my energy boost.
    My daughter can't get into her tin of cherryade.
# Buckets
- serves:
  - bucket | place | body | contain
  - storage box | place | whole | contain
  - basket | place | whole | contain
  say: |
    I need something deep to keep the windfall apples in.
    All these weeds have to be collected in something as I go.
    The kids want somewhere to stash their pebbles and crabs.
    I'd like to store the chicken feed in something sturdy.
    The coal needs keeping in something beside the hearth.
    I've dug up ten kilos of potatoes and have nothing to hold them.
    My car-washing sponges and rags should all live in one tub.
    I want something roomy to hold the grit for the path.
- serves:
  - bucket | place | body | contain
  say: |
    I need to keep two gallons of suds beside me while I scrub.
    I want to leave these muddy football socks soaking overnight.
    The rainwater should be stored until I need it for the garden.
    I have to keep the live bait swimming in something.
    I need enough capacity for a whole batch of plaster.
- serves:
  - bucket | grasp | handle | hold
  say: |
    It's full of suds and I have to get it out to the driveway.
    I want to carry the ashes out with one hand.
    The pony's water has to be hauled down to the paddock.
    I need to lift the mop water without hugging it to my chest.
    I'd like the wet sand swinging at my side on the way up the beach.
    It's nearly full from the leak, so I'll take it away and empty it.
    I have to hoist the mortar up to the scaffold on a rope.
    Let me take the pig swill across the yard.
    I want to pick up all that soapy water and move to the next room.
    Eight litres is heavy and I need something to hook my fingers under.
    I'm going to lug the compost scraps to the heap.
    time to carry the rinse water outside
    I have to fetch water from the butt to the greenhouse, load after load.
    I want to hang the window-washing suds on the ladder.
    The sandcastle moat needs seawater bringing up from the waves.
- serves:
  - bucket | pour | opening | contain
  say: |
    I have to aim the hot water in before I start on the floor.
    I want to wring this cloth out into something.
    A capful of disinfectant needs to go into the mop water.
    I need the drips from the ceiling to land inside, not beside.
    Let me dunk the sponge in the suds again.
    I'm draining the radiator and the black water has to run into something.
    I'd like to tip the old fish tank water into something big.
    The cement powder goes in next, on top of the water.
    I want to toss these weeds in from where I'm kneeling.
    I'm holding a running hose and need to stick it in somewhere.
    I have to slosh the dirty suds out over the drain.
    I need a wide mouth to shovel this sand into.
    I need to lower the mop in without splashing.
    The dehumidifier's tank has to be emptied into something.
    I'm going to pour the wallpaper paste powder in and stir.
# Cups
- serves:
  - cup | grasp | body | grasp
  - drinkware | grasp | body | grasp
  say: |
    I want the heat of my tea soaking into my numb fingers.
    I'd like to hug my hot chocolate with both hands.
    Let me feel from the outside whether the coffee is still warm.
    I've come in from the frost and want to nurse something steaming.
    There's no loop on this one, so I'll take my chai round the sides.
    I want to clasp my broth close to my chest.
    My wrist is weak, so I'd rather lift my tea with a palm on each side.
    I'm going to wrap my fingers right round my flat white.
    It's only lukewarm now, so I'll just grab my coffee by the middle.
    I like to feel the warm glaze when I drink my rooibos.
    I want to thaw my hands on the mulled apple juice.
    I need to encircle it with my hand to screw my takeaway coffee into the car holder.
    cold hands, warm cocoa, let me hold it
    I want to cradle my peppermint tea while we talk.
    My takeaway americano has a cardboard sleeve and I'll take it by that.
    I have to steady my coffee with my whole hand while I stir.
    I'd like my palm over the printed picture as I sip.
    Let me get a full fist around my milk.
    I love sitting on the step with something hot nestled in my hands.
    I want to pick my tea up by its sides, the way they do in Japan.
    I want to hold my soup like a bowl and let it warm me through.
    The loop has broken off, so I'll have to take my tea round its belly.
- serves:
  - cup | grasp | handle | grip
  - travel mug | grasp | * | grip
  say: |
    My tea is scalding and I want to lift it without touching the hot china.
    I'd like to hook one finger through and sip my espresso.
    I have to carry three coffees in one hand.
    The sides are too hot to touch, but I want my cocoa now.
    I want to raise my Earl Grey with my little finger out.
    Let me bring my cappuccino up to my lips.
    It's just out of the microwave and I need a cool bit to lift my milk by.
    I'm taking Mum her morning tea and don't want burnt knuckles.
    I want to hang it on the hook under the shelf when my coffee's finished.
    I need to lift my tea off its saucer.
    I'd like to offer my guest her coffee so that she can take it comfortably.
    I want to sip my hot lemon with one hand and turn pages with the other.
    ouch, the coffee's boiling, how do I pick it up
    I have to get my brew from the kitchen to my desk without scalding myself.
    Let me slip two fingers through the loop and drink my mocha.
    I want a secure one-handed hold on my hot toddy that keeps my skin off the ceramic.
    I'm going to lift my americano and blow on it.
    My tea's ready and I'd like to pick it up the proper way.
    I need to tilt my coffee for the last mouthful while it's still piping.
    I'll take my latte by the ear so my hand stays cool.
    I need to take my Bovril off the counter and it's far too hot to clasp.
    I want to dangle the empty from one finger on my way for more coffee.
- serves:
  - cup | close | lid | cover
  - travel mug | close | lid | cover
  say: |
    I don't want my coffee sloshing out as I walk.
    My tea should be covered for five minutes while it infuses.
    There's a fruit fly circling my cocoa.
    I have to leave my latte for a bit and want the heat kept in.
    I'm sanding in here and dust will settle in my tea.
    I need my drink spill-proof before it goes near the laptop.
    The cat dips her paw in my milk unless it's covered.
    I want to trap the aroma while the oolong steeps.
    Let me snap something on top of my cappuccino for the bus.
    I'd like to seal my coffee up and finish it later.
    keep my chai from going cold on the desk
    I want something over my herbal tea so the oils don't evaporate.
    I'm driving and one pothole will put this coffee in my lap.
    Pollen keeps landing in my cappuccino out here.
- serves:
  - cup | pour | opening | pour
  - drinkware | pour | opening | pour
  say: |
    I've got the teapot tilted and need to know where to aim.
    I want to drop a sugar lump into my coffee.
    A drop more hot water would weaken this tea nicely.
    I need to get the marshmallows in on top of my cocoa.
    I'm about to dunk my biscuit in my tea.
    The espresso has to run in without splashing the rim.
    I'd like some cream added to my coffee.
    Let me lower the teabag in.
    I have to get this soluble aspirin into my water.
    I want to fill mine up again with juice.
    My cold tea needs tipping down the sink.
    I'm going to squeeze some honey into my hot lemon.
    I need to get a teaspoon in to stir my coffee.
    I'd like to dust cinnamon onto my latte.
    The cafetière is plunged and the coffee has to go in somewhere.
- serves:
  - cup | open | lid | hold
  - travel mug | open | lid | hold
  say: |
    I want to lift the little cover off my tea by its nub.
    My jasmine has brewed, so I'll pinch the top and take it off.
    I can't sip my coffee while that thing is sitting on it.
    I need to uncover my cocoa without getting condensation on my fingers.
    Let me raise the china topper and fish the teabag out.
    I'd like to let my covered tea cool faster.
    The silicone cover on my latte has a knob, and I want to pluck it off by that.
    I have to take the top off my coffee to add sugar.
    I want a peek at the colour of my covered green tea.
    Something's keeping the steam in my drink and I'd like to pick it up.
    My herbal infusion has been under cover long enough.
    I need a dry little bit to raise the top off my hot milk by.
    I'm going to pick the topper off my coffee and set it upside down.
    I want to get at my tea, but there's a ceramic hat on it.
# Wine glasses
- serves:
  - wine glass | pour | body | contain
  say: |
    I need something to hold a good measure of Cabernet.
    I want my Rioja to have space to swirl.
    The Sancerre is chilled and I've nothing to serve it in.
    I'd like to watch the bubbles rise through my champagne.
    This Malbec should sit in something round for ten minutes before I taste it.
    I want to see how much Chablis I have left.
    There has to be room for ice and a slice in my spritz.
    I'm serving sangria and each portion needs something shapely to sit in.
    Let me admire the ruby colour of my port through the crystal.
    I need 175 millilitres of Pinot Grigio to go somewhere.
    I want the scent of this Syrah gathered up for my nose.
    I refuse to drink good claret from a mug, it needs a proper home.
    I'd love a strawberry bobbing about in my fizz.
    My share of the red should be kept in something until the cheese comes.
    I have to find something that will take a large rosé.
    somewhere for the vino to go
    I want the Beaujolais held in something clear and curved.
- serves:
  - wine glass | pour | body | contain
  - drinkware | pour | opening | pour
  say: |
    I need something to hold my elderflower fizz during the meal.
    I'd like my water kept in something elegant at dinner.
    This grape juice has to be contained in something I could sip from.
    I want something to catch the drink as the waiter pours.
    The punch is mixed and my helping needs a vessel.
    I've nothing to keep my mocktail in.
    I want a receptacle for the last of the sparkling apple juice.
- serves:
  - wine glass | grasp | stem | hold
  say: |
    I don't want my hand warming the Chablis.
    I'd like to clink with everyone when the speech ends.
    I want to lift my champagne without smudging the crystal.
    Let me hold my Merlot the way a sommelier would.
    I need to pinch something slender to give my Pinot a twirl.
    I'm going to raise my bubbly to the happy couple.
    My fingers are greasy from the canapés and I want to pick up my white without leaving marks.
    I want to look refined holding my rosé at the reception.
    I have to take my prosecco along while I mingle.
    I'd like to tilt my red against the tablecloth with my fingers out of the way.
    Cheers, everyone, let me just pick mine up.
    I want my Riesling to stay cold as long as I'm holding it.
    I need to carry two champagnes between my fingers.
    I've just polished the crystal and have to set it out without prints.
    Let me bring the Sauvignon up to my nose, daintily.
    I want just a thumb and two fingers on it as I sip my Burgundy.
    It's time for the New Year toast and mine is still on the table.
    I'd like to hand her the Chardonnay the proper way.
    I have to lift my cava off the waiter's tray.
    I want to take my wine by the thin bit.
    I need to steady my Malbec low down while the waiter tops it up.
    I want to hold my fizz up for the photo without hiding the bubbles.
- serves:
  - wine glass | pour | opening | pour
  - drinkware | pour | opening | pour
  say: |
    I have to aim the Shiraz so that none runs down the outside.
    I want to line the decanter up with the rim.
    The champagne has to go in slowly or it'll foam over the edge.
    I need to hit the target with this red, the cloth is white.
    Let me stick my nose right in and smell the Barolo.
    I'd like to lay a hand over mine so the waiter stops pouring wine.
    A dash of cassis has to be trickled in from above.
    I want to tip the rest of my Merlot back into the decanter.
    The prosecco is tilted and ready, where exactly does the stream enter?
    I'm going to empty these wine dregs into the sink.
    I want to sugar the rim before the cocktail goes in.
    I need to slip a trickle of Chianti in over the lip.
    I'd like to wipe the lipstick from where I sip my Chardonnay.
    I have to get the neck of the Moët right over the gap.
# Kettles, pitchers and pots
- serves:
  - kettle | grasp | handle | hold
  - teapot | grasp | handle | hold
  say: |
    It's whistling its head off and I need to lift it from the flame.
    I want to carry the boiled water over to the mugs.
    I have to take it off its base and over to the tap.
    The metal is scorching, and I need a safe place to lift the tea water by.
    Let me heft it to feel whether there's enough for two teas.
    I'd like to bring the hot water to the table for top-ups.
    I need a firm hold on a litre and a half of boiling water.
    It's just clicked off and I want to pick it up.
    I'm going to take the boiling water out to kill the weeds on the path.
    I want my hand clear of the steam when I lift the water for tea.
    I have to move the tea water to the back burner.
    The camping stove has got the water rolling and I need to take it off.
    I want to hold it under the tap while it fills for tea.
    My wrist is shaky, so I need a good hold on the just-boiled water.
- serves:
  - kettle | open | lid | lift
  - teapot | open | lid | lift
  say: |
    I need to fill it from the tap before I can boil any water.
    I want to see how furred up with limescale it is inside.
    The descaler has to go in through the top.
    It's boiled dry and I have to get more water in.
    I'd like to look in and check there's enough for a round of tea.
    I want to air it out so the boiled water stops tasting of plastic.
    I can't get the cold water in for my cuppa while the top's down.
    Let me get inside to rinse out the chalky flakes.
    I have to reach the little scale filter in there.
    I'm making tea for six and must top it up first.
    Some ginger slices should go in with the water before it boils.
    I want to tip in some vinegar to shift the scale.
    The water's been standing for days, so I'll open up and put fresh in to boil.
    I need to get the filter jug's water in there for boiling.
- serves:
  - kettle | pour | spout | pour
  - teapot | pour | spout | pour
  say: |
    I want the boiling water to land right on the teabag.
    I need to direct the hot water into the narrow neck of my hot-water bag.
    My instant noodles are waiting for a stream of boiling water.
    I'd like to wet the coffee filter in slow circles.
    It dribbles down the side whenever I serve hot water, and I want to see where from.
    I have to know which way the scalding water will come out.
    Let me run some freshly boiled water over the stock cube.
    The steam shoots out of one place and I want it pointing at the wall.
    I'm going to fill each mug to an inch below the top with boiling water.
    I want just a trickle of hot water on the matcha.
    The jelly cubes need boiling water tipped over them.
    I need the boiled water to come out in a fine line over the grounds.
    The baby's formula needs exactly ninety millilitres of hot water running in.
    Limescale is clogging the place where the hot water comes out.
- serves:
  - kettle | open | lid | hold
  - teapot | open | lid | hold
  say: |
    I need the little knob so I can lift the hot top off the tea water.
    I want to pluck the cover off the boiling water with two fingers.
    The top of the water boiler is scalding and I need a cool bit to raise it by.
    Let me take the cover right off and set it aside while I fill up for tea.
    The top rattles as the tea water boils and I'd like to lift it away.
    I have to pick the cover off the brew without the steam catching my wrist.
    I'd like to pinch the top off and see whether the tea water is bubbling.
    The cover's jammed in the whistling thing and I need something to tug on.
    I want to remove the dome from the tea water and wash it separately.
    I'm going to lift the cover off the brew by its bobble.
    I need something heatproof to pinch when I uncover the water for my coffee.
    The cover has dropped crooked on the tea water and I want to lift and reseat it.
    I'd like to hold the top up by its loop while the tap runs in for boiling.
- serves:
  - pitcher | grasp | handle | hold
  say: |
    I want to take the iced water round the table.
    Two litres of squash is heavy, so I need a proper hold.
    I have to carry the Pimm's out to the lawn.
    Let me lift the whole batch of lemonade out of the fridge.
    It's dripping with condensation and I want a dry place to lift the iced tea by.
    I'd like to pass the custard along to Grandad.
    I need one hand on the orange juice and one free for everyone's tumblers.
    I'm going to bring the margaritas through for the whole party.
    I want to pick up the filtered water without touching the sides.
    The breakfast milk for the table has to be moved off the tray.
    I need good control when I lift the pancake batter to pour it.
    I have to take the mulled cider round and refill everyone.
    The children want more squash and I need to lift the whole lot.
    I want to hand the cream across without touching the lip.
- serves:
  - pitcher | close | lid | cover
  say: |
    I don't want the iced tea picking up fridge smells.
    Leaves keep dropping in the squash we put out for everyone.
    I need the ice held back while I serve the water.
    The sangria should stay covered until the party starts.
    I want to keep the flies out of the table's orange juice.
    I have to carry two litres of cordial without it slopping over the top.
    The cold brew needs to sit overnight with nothing falling in.
    I'd like the family's drinking water protected from dust.
    Let me put something over the batch of smoothie.
    The bees have found the picnic lemonade.
    Sand is blowing into the big batch of iced coffee.
    I want the bedside water for the two of us covered overnight.
    I need to shake up the cordial for the table without spraying the room.
    I'd like the hot chocolate for the crowd to hold its heat.
- serves:
  - pitcher | pour | opening | pour
  say: |
    I want to fill it with water for the whole table.
    A tray of ice cubes has to go in with the lemonade.
    I need to get a long spoon down into the sangria.
    The squash concentrate goes in first, then two litres of water.
    I'd like the iced tea to run out cleanly into six tumblers.
    Let me tip these orange slices in with the punch for serving.
    I have to sieve the fresh juice into something I can serve from.
    I want to see where the cream will flow out when I tilt it.
    The table water is running low and needs refilling from the tap.
    I'm going to empty the blender into something to share round.
    I need to stir sugar into the whole batch of limeade.
    I want to push a bunch of mint down into the party mojitos.
    The cream should trickle over the lip onto my crumble.
    I have to get the ginger beer in on top of the Pimm's.
- serves:
  - pitcher | open | lid | hold
  say: |
    I want to lift the cover off the iced tea and stir it.
    I need something to pinch so the top comes off the table water.
    The squash is covered and I have to get more ice in.
    Let me pull the top off the lemonade by its knob.
    I'd like to take the cover off the sangria without sticky fingers.
    I can't refill the family's juice until I've picked the top off.
    The top's pressed in tight on the cold brew and I need something to tug.
    I'm going to raise the cover and add cucumber to everyone's water.
    I have to remove the top from the batch of cordial to wash it.
    I want to uncover the milk we put out for breakfast.
    I need to pluck the cover off the fruit punch to fish out the pips.
    The big iced water has a top on and I'd like to lift it by the nub.
    I want to open up the shared orange juice without touching the underside of its cover.
- serves:
  - pot | grasp | handle | hold
  - pan | grasp | handle | hold
  say: |
    I have to carry the spaghetti to the sink and drain it.
    The porridge is catching and I need to pull it off the ring.
    I want to bring the chilli straight to the table.
    I need to hold it still while I mash the potatoes.
    Let me lift the stock off the hob without burning myself.
    Five litres of soup is heavy and I want a good hold on both sides.
    I'd like to tilt the custard so I can scrape the last out.
    The jam has reached setting point and must be moved off the heat.
    I want to give the popcorn a shake over the flame.
    Something's sticking out over the edge of the cooker where the toddler could grab it.
    I'm going to shift the curry to the back burner.
    I need to take the boiled eggs over to the cold tap.
    I have to take the leftover stew from the cooker to the fridge.
    I want to pour the hot milk off without my hand touching the metal.
    The rice is done and I need to lift it onto the trivet.
- serves:
  - pot | close | lid | cover
  - pot lid | grasp | handle | lift
  say: |
    The recipe says to simmer the lentils covered.
    I want the broccoli to steam rather than boil dry.
    The bolognese is splattering my tiles.
    I need the stew kept warm until everyone's home.
    I don't want any more liquid cooking off the curry.
    The kernels are about to start jumping out.
    I'd like the dumplings to cook in their own steam.
    I have to keep flies off the soup while it cools.
    It would boil sooner if the heat weren't escaping from the top.
    The rice has to rest ten minutes with nothing let out.
    I want to keep the smell of boiling cabbage in.
    The beef needs to braise for three hours without drying out.
    I want the spinach to wilt quickly in its own moisture.
    I'm leaving the broth on the hob overnight and it shouldn't stand open.
- serves:
  - pot | place | opening | contain
  say: |
    The water's bubbling and the penne has to go in.
    I need somewhere to simmer these lentils.
    I've diced the onions and celery and want to tip them in for the soup.
    I want to lower six eggs into the boiling water.
    A litre of stock has to be poured in next.
    I'd like to get my wooden spoon into the risotto.
    These bones need four hours in something deep.
    Let me drop a bay leaf in with the casserole.
    I have to cook three kilos of plums down for jam.
    I'm going to dip the ladle into the minestrone.
    I need something for the mussels to cook in.
    The gnocchi are rolled and ready for the water.
    I want to tip these chopped tomatoes in with the simmering mince.
    The lobster has to go in head first.
    I need to pour the milk in for the rice pudding on the hob.
- serves:
  - pot lid | grasp | handle | lift
  - pot | open | lid | cover
  say: |
    I want to uncover the soup and give it a stir.
    I need a cool bit to lift the cover off the potatoes.
    The pasta is foaming up under the top and I have to raise it quickly.
    Let me look under there and see if the rice has absorbed the water.
    The sauce should reduce uncovered for the last ten minutes.
    I'd like to smell the curry, but it's covered.
    I have to take the top off the casserole to add the dumplings.
    I want to lift the cover away from me so the steam misses my face.
    It's rattling on top of the boiling beans and I want to pick it off.
    I can't salt the stew with that thing sitting on it.
    I'm going to raise the heavy cast-iron top and baste the meat.
    I need to get at the simmering goulash for a taste.
    I want to lift the top and let the condensation run back into the soup.
    The peas are ready to drain but still covered.
# Cutlery and cutting
- serves:
  - knife | cut | blade | cut
  - cleaver | cut | blade | cut
  say: |
    I want this sourdough in slices.
    The leeks have to end up in thin rings.
    I need to halve a butternut squash.
    I'd like the rind off this brie.
    This ham won't go in a sandwich until it's in slivers.
    I have to get the core out of these pears.
    The recipe wants the ginger in matchsticks.
    I'm going to divide the quiche into six.
    I need a keen edge to get through ripe tomatoes without squashing them.
    The pork skin should be scored before it's roasted.
    I want the mango flesh off its stone.
    These chicken breasts need butterflying.
    Let me take the tops and tails off the radishes.
    I have a heap of mushrooms to turn into quarters.
    The lime needs to be in wedges for the tacos.
    I want to whittle this stick to a point.
    I need something to go clean through a baguette.
    My sausage is too big to eat in one bite.
    I'd like to run the whetstone along whatever does the chopping.
    got a whole cauliflower and I need florets
- serves:
  - knife | cut | blade | cut
  - scissors | cut | blades | cut
  - box cutter | cut | blade | cut
  say: |
    I need to slit this vacuum pack of bacon.
    The string round the roast has to be severed.
    I want to get through this washing line in one stroke.
    The seal on the rice sack won't tear and needs a sharp edge.
    I have to slash the shrink-wrap off these tins.
- serves:
  - knife | grasp | handle | hold
  - cleaver | grasp | handle | hold
  say: |
    I want to pick up the thing I chop with and keep all my fingers.
    I need a safe hold before I start on the swede.
    It's lying in the washing-up water, edge hidden, and I have to fish it out.
    I'd like to pass the bread slicer to my husband blunt end first.
    Let me get my fist round the wooden end before I carve.
    I have to draw it out of the block for the carrots.
    It's razor sharp, so where do I take it when I dice the peppers?
    I want to carry it back to the drawer now the cheese is sliced.
    I need to hold it firmly while I hone the edge.
    My palm should be on the riveted end when I do the celery.
    It's fallen on the kitchen floor, point and all, and I want to lift it safely.
    I'm teaching my daughter to chop and want to show her where the hand goes.
    I'd like the steak cutter in my right hand.
    I want to take up the filleting tool without nicking myself.
    Someone left it stuck in the melon and I have to pull it out.
    I need the end that won't cut me so I can wipe the onion off the steel.
    The bride and I both need a hand on it before we do the cake.
    I want a hold that won't slip when I bear down on the pumpkin.
    Let me take the chopper off the magnetic strip.
    I'm about to slice the salami, but first it has to be in my hand.
    I have to lay one to the right of every plate without touching the edge.
    I want to lift that long sharp thing off the chopping board.
- serves:
  - scissors | cut | blades | cut
  say: |
    I want to snip the tips off these paper hearts.
    The curtain fabric has to be parted along the chalk line.
    My split ends need to come off.
    I need this ribbon in four equal lengths with neat ends.
    I'd like to clip that recipe out of the magazine.
    The label in my collar itches and I want it gone.
    I have to shape this felt into little stars.
    There's a knot in the dog's fur that will never comb out.
    I want to snip the corner off the piping bag.
    The passport photos came on one sheet and need separating.
    I need something to shear through this denim.
    Let me trim the wool close to the last stitch.
    The gift wrap should be about a foot narrower.
    I'm going to make a paper chain of little people.
    I want to know which bit actually bites into the cloth.
- serves:
  - scissors | cut | blades | cut
  - knife | cut | blade | cut
  - box cutter | cut | blade | cut
  say: |
    I need to snip this cable tie off the new toy.
    The flower stalks are too long for the vase.
    I want a bit of gauze half this size.
    This blister pack has beaten my teeth and nails.
    I have to nip the twine off the newspaper bundle.
    I'd like some parsley snipped over the potatoes.
- serves:
  - scissors | grasp | handle | hold
  say: |
    I need to get my thumb through the loop before I start on the fabric.
    I want to hand the snipping tool to my son with the points towards me.
    Let me slip my fingers in and get going on these coupons.
    I have to pick up the dressmaking tool without touching the sharp halves.
    I'd like a comfortable hold for an hour of trimming bunting.
    My knuckles have to fit through something if I'm to do his haircut.
    I want to work the two halves open and shut with one hand.
    They're lying open on the carpet among the wrapping paper and I need to lift them safely.
    I'm going to take them off the hook by the plastic rings.
    I need to squeeze harder to get through this card, so where does my hand go?
    I want the snippers in my right hand and the ribbon in my left.
    The little one is learning to cut paper and I need to place her fingers.
    I have to carry them back to the sewing box, points down.
    Let me pull the pair out of the pencil pot by the blunt end.
    I'd like to hold them steady while I follow the pattern.
    Before I trim my beard I want my fingers properly through the holes.
    I need the safe end of that thing for snipping thread.
    They're buried in the craft drawer and I want to grab them without being pricked.
    I want to take up the pair and get ready for the coloured paper.
    I want my hand in position to snip the chives.
    The ribbon's taut and the mayor needs somewhere to put her fingers.
    I have to lift the fabric snipper off the ironing board without being jabbed.
- serves:
  - fork | use | tines | pierce
  say: |
    I want to spear a chunk of melon.
    The jacket potatoes need pricking all over.
    I need to pin the chop down while I cut it.
    I'd like to stab that last roast potato.
    The pastry base has to be docked so it won't puff up.
    Let me poke the carrots to see if they're tender.
    I want to wind up some tagliatelle.
    This cherry tomato keeps skidding round my plate.
    I need a few sharp points to get a gherkin out of the brine.
    I'm going to crimp the edge of the pie with little lines.
    The couscous wants fluffing up.
    I have to impale a strawberry for the chocolate fountain.
    I'd like to crush this avocado roughly onto my toast.
    I want several penne skewered in one go.
    I need to rake the flesh off this smoked mackerel.
    something to jab these sausages with
    I need to get the peas and a bit of ham stuck on together.
    I want to test whether the salmon flakes.
    The shortbread should have rows of little holes in it.
    I'd like to hook a slice of ham off the platter.
    I have to stick something into the corn cob to hold it.
- serves:
  - fork | grasp | handle | hold
  say: |
    I want the pronged thing in my hand before my pasta goes cold.
    I need to pick it up by the end that doesn't go in my mouth.
    I'd like to hold my salad utensil properly in front of the in-laws.
    Let me lift it out of the noodles without getting sauce on my fingers.
    I have to lay one on the left of each plate, touching only the clean end.
    I want a steady hold while I spear my chips.
    The baby has flung her spiky utensil on the floor and I'll pick it up.
    They're points-up in the dishwasher and I don't want to be jabbed taking one.
    I'm going to pass my friend something for her cheesecake, blunt end first.
    I need my index finger along the back of it while I hold the steak down.
    I want to take up my utensil and start on this omelette.
    Where do my fingers belong when I'm twirling linguine?
    It's stuck upright in the baked potato and I want to pull it out.
    I'd like something in my left hand to go with the knife in my right.
    I have to hold the spearing utensil well back from the hot fondue.
    I need to take one from the buffet pile by the flat end for my coleslaw.
    My fist should be on the smooth end when I prick the sausages.
    I'd like to get a hold of the spiky cutlery, my fish pie is here.
    I want to turn it over in my fingers so the prongs face down on my chop.
    I have to pick up the thing I ate my salad with and take it to the sink.
- serves:
  - spoon | use | bowl | contain
  - ladle | use | bowl | contain
  say: |
    I need to get a little broth to my lips without it dripping.
    I want to scoop the seeds out of this melon.
    Five millilitres of medicine has to sit in something.
    I'd like a level measure of baking powder.
    The last of the yoghurt needs scraping up.
    Let me skim the fat off the gravy.
    I have to carry a dollop of jam over to my scone.
    I want some milk with every mouthful of cornflakes.
    An egg has to balance in something for the sports day race.
    I need a small hollow to lift the poached egg with.
    I'm going to baste the chicken with its juices.
    I want to heap cocoa powder on something and tip it into the milk.
    I want to get the froth off the top of my cappuccino and into my mouth.
    I need to dig the flesh out of a kiwi.
    The baby's next mouthful of apple purée has to ride on something.
- serves:
  - spoon | grasp | handle | hold
  - ladle | grasp | handle | hold
  say: |
    I want to stir the porridge with my hand well away from the bubbles.
    It's slid down into the soup and I need the dry end.
    I'd like to pick up my dessert utensil without touching the bit I lick.
    I have to hold it level so the cough mixture doesn't spill.
    Let me take the stirrer out of my coffee.
    The baby wants to feed herself the purée, so where should her fist go?
    I need a firm hold to dig into this rock-hard ice cream.
    I want the scooping utensil in my hand, my cereal's going soggy.
    It's been standing in the honey and I'd like to lift it without getting sticky.
    I'm going to pass Dad something for his trifle, clean end first.
    I need something long to hold while I stir the sauce.
    I need my fingers at the far end while I stir the boiling jam.
    I want to take the little stirrer off the saucer for my tea.
    It's been left in the hot custard, so where can I touch it?
- serves:
  - cutting board | place | whole | support
  say: |
    I need something under the loaf so I don't score the table.
    The raw chicken shouldn't touch the worktop while I slice it.
    I want a firm flat base for dicing shallots.
    Beetroot will stain the counter if I do it straight on there.
    I'd like somewhere to lay the roast for carving.
    Granite blunts my good steel, so the peppers need something kinder beneath them.
    I have to put this watermelon on something before I split it.
    Let me lay the herbs out where I can mince them.
    I'm going to set out the cheeses on a slab that people can cut on.
    The garlic needs a surface to be crushed against.
    I want something to take the knocks while I chop nuts.
    where do I lay the fish to fillet it
    I want the fish blood on something I can wash, not on the counter.
    I have to rest the pineapple on something that won't slide while I hack at it.
# Kitchen appliances
- serves:
  - refrigerator | open | handle | pull
  say: |
    I want to get at the butter where it's being kept cold.
    The yoghurts have to go in before they warm up.
    I need to see whether we have any eggs left in the cold.
    I'd like to take out last night's chilled lasagne.
    The shopping's home and the salmon can't stay on the counter.
    Let me get inside and check the date on the cream.
    The trifle has to go in to set for four hours.
    I have to get the peas out of the ice compartment.
    Something has gone off in there among the cheese and I want to find it.
    I'm going to put the white wine in to cool.
    I need to break that rubber seal to reach the salad crisper.
    My orange juice is shut away in the cold and I want it out.
    The chicken should marinate somewhere cold overnight, so I need to get in.
    I want to stand in the cold glow and see what there is for supper.
    I've finished with the milk and it should go back.
    I have to take the mince out to thaw.
    My insulin is kept chilled and I need to get to it.
    I'd like to get the ham out from behind that big cold door.
    I need to get in and make room for the turkey in the cold.
    The leftover rice has cooled and must be shut away somewhere chilly.
    I want to reach the mayonnaise we keep in the cold.
- serves:
  - oven | open | handle | pull
  - toaster oven | open | handle | pull
  say: |
    The lasagne is bubbling and I need to get it out.
    It's up to temperature, so the scones can go in.
    I want to get at the turkey to baste it.
    I smell the biscuits burning in there!
    I have to stick a skewer in the banana bread while it's still baking.
    Let me get in and turn the roast potatoes.
    I'd like to slide the pizza in now that it's hot.
    The meringues should cool in there with a gap left for air.
    I can't see through the greasy glass whether the pie has browned.
    My mitts are on and the casserole is ready to come out.
    I need something cool to tug so I can reach the roast.
    The foil has to come off the baking ham for the last twenty minutes.
    I'm going to put the risen dough in to bake.
    I want to get inside and scrub off the baked-on fat.
    The roasting tins are stored in there and I need one.
    Forty minutes are up and the crumble is still shut in.
    I have to add the Yorkshire puddings alongside the beef.
    I want to let the heat out now the muffins are done.
- serves:
  - oven | use | knob | rotate
  - toaster oven | use | knob | rotate
  - cooktop | use | knob | rotate
  say: |
    The cake is browning too fast and I need less heat.
    I want it at 220 for the pizza.
    I have to get it preheating while I make the pastry.
    I'd like to switch over from baking to grilling for the cheese.
    The roast is out, so the heat can go off.
    Let me set forty-five minutes for the loaf.
    The pork should go low and slow from here on.
    The chips are still pale and it needs to be hotter in there.
    I want the fan setting for these macarons.
    I need to dial it down to just keep the plates warm.
    I think I left it on gas mark seven.
    The packet says 200 degrees and it's only at 150.
    I have to turn it right up for the crackling.
    I'd like top heat only, to finish the gratin.
    The dough needs the very lowest warmth to prove in there.
- serves:
  - oven | place | rack | support
  - toaster oven | place | rack | support
  say: |
    The cake tin has to sit halfway up in the heat.
    I want the pizza straight on the bars for a crisp base.
    I need a second level in there for the other tray of cookies.
    The turkey's so tall that what it rests on has to move down a notch.
    I'd like the gratin up close to the grill.
    Something has to bear this cast-iron casserole while it bakes.
    Let me lay the jacket potatoes where the hot air gets all round them.
    The roasting tin mustn't sit on the very bottom.
    I'm going to slide the wire thing out and soak the burnt cheese off it.
    My quiche bakes lopsided, so what it stands on can't be level.
    I have to set the ramekins down on something in the heat.
    I want the loaf tin on the lowest level while it bakes.
    The fish should lie on the grid so the fat drips through as it roasts.
    I need to slide the support out a bit to set the pie on it.
- serves:
  - microwave | open | handle | drag
  say: |
    It's pinged and I want to pull it open for my porridge.
    I need to tug the front so this plate of curry can go in for two minutes.
    The popcorn has stopped popping and should come out.
    I have to get in and stir the soup halfway through its three minutes.
    I'd like to put these frozen rolls in for a quick defrost.
    My tea's been sitting forgotten on the turntable.
    The beans exploded in there and I need to swing it open and wipe up.
    Let me get my ready meal in, it only takes ninety seconds.
    I want to put the wheat bag in for a minute for my neck.
    It keeps beeping until I take my rice out.
    I need something to pull on to reach my zapped noodles.
    I want to yank it open at one second left so my cocoa doesn't beep.
    The frozen peas need three minutes on full power, so I have to get them in.
    I need to pull the front and lay a splatter cover over my spinning spaghetti.
- serves:
  - microwave | open | door release button | press
  say: |
    There's nothing to pull on, and my reheated chilli is shut inside.
    I want to push something so it pops open and I can get my oatmeal.
    My hands are full of leftovers, so I'll unlatch it with a knuckle.
    It's dinged, and one jab should let my burrito out.
    I need to trip the catch to get the melted butter off the turntable.
    I'd like it to spring open so the baby's purée can go in for twenty seconds.
    The front is completely smooth and I have to get my zapped potato out.
    Let me click it unlatched before it beeps and wakes everyone.
    One push with my elbow and I could put this mug in to reheat.
    I have to unlatch it to check whether the mince has defrosted.
    I want to thumb the big flat catch and take out my mug cake.
    My reheated coffee is locked behind the mesh until I push something.
    I need it to unlatch so the popcorn bag can go in.
    I'm going to give it a poke to let out the steamed veg.
- serves:
  - faucet | turn on | handle | twist
  say: |
    I want some water running to rinse these grapes.
    The pasta pan has to be filled.
    I've burnt my finger and need cold water flowing over it.
    I'd like it to run warmer than this.
    My toothbrush needs wetting.
    Let me get a stream going to wash the mud off the leeks.
    I have to rinse the suds off these dishes and nothing's coming out.
    I'm going to run a bath for the kids.
    It's only a trickle and I want full pressure.
    I need to get the water on with my wrist, my fingers are covered in dough.
    The plug's in and I want the basin filled.
    I want to splash my face.
- serves:
  - faucet | turn off | handle | twist
  say: |
    The bath is about to overflow!
    I can't sleep with that drip, drip, drip in the basin.
    I've rinsed the lettuce and don't want to waste any more water.
    Someone left the water gushing in the kitchen.
    I need the flow stopped, the pan is full.
- serves:
  - electric iron | grasp | handle | hold
  say: |
    I want to run it over these creased pillowcases without touching the hot plate.
    I need a safe hold while I press my collar.
    It's face down on my blouse and I have to lift it before it scorches.
    Let me stand it up on its heel while I turn the trousers over.
    I'd like to steer the hot point round these shirt buttons.
    I have to bear down on the linen to get the wrinkles out.
    The pressing's done and I want to carry it off while it's still warm.
    I'm going to pick it up and steam the hem.
    My hand needs somewhere cool to be while I smooth the napkins.
    I want to hold it over the patch for thirty seconds until the glue melts.
    There's a basket of crumpled laundry and I need the heavy hot thing in my hand.
    I need to tip it back so I can fill it with water for steaming shirts.
    The curtains are laid out on the board and I'm ready to take hold and press.
    I want to lift it off the school skirt before it leaves a shiny mark.
# Storage, doors and windows
- serves:
  - cabinet | open | handle | drag
  - storage | open | handle | drag
  say: |
    I want to get at the tins we keep shut away over the worktop.
    The clean tumblers have to go back behind those panels.
    I need the flour, and it's shut in with the baking things.
    Let me see what's stored under the sink.
    I'd like to take out the best china for Sunday.
    The cereal is put away up there and I need to get in.
    I have to swing that front out to reach the saucepans.
    I'm going to hide the biscuits in there from the kids.
    The spare towels are closed up in the bathroom unit.
    I need something to tug so I can get to the spices.
    I think the mice have been at the pasta in there and I want a look.
    The board games are shut in the bottom of the unit.
    I want a wine goblet from behind the glazed front.
    The cleaning things are shut away and I need to get to them.
    I have to get in there to put the groceries away.
- serves:
  - cabinet | place | shelves | support
  - shelf | place | whole | support
  - bookcase | place | whole | support
  say: |
    It's open now, and I need a level for these jam jars inside.
    I want the tins in rows, one tier above another.
    The cereal boxes are too tall for the gap, so one board has to move up.
    I'd like my crystal displayed at eye height behind the glass.
    This stack of dinner plates needs something to rest on in there.
    Let me line the ledges with paper before the mugs go back.
    I have to find a free tier for the folded sheets.
    The medicines should stand on the highest level, out of the children's reach.
    I'm going to arrange my model cars on the different levels.
    Something in there is bowing under the weight of the crockery.
    I need a spot inside to stand the sugar on.
    I want the cookery books standing on the middle level inside.
    The teacups need a ledge of their own in there.
    I need somewhere inside to line up the spice jars by height.
- serves:
  - cabinet | find | leg | support
  say: |
    The unit with the crockery wobbles and I want to shim one corner.
    I need to see what keeps the sideboard up off the carpet.
    I'd like to put sliders under it before I shove all that china across the room.
    The mop keeps knocking whatever the storage unit stands on.
    If the kitchen floods, I want to know what will be standing in the water under the units.
    I have to screw one corner higher so the doors hang straight.
    The dresser is leaving four dents in the lino.
    Let me check for woodworm where the linen store meets the floor.
    I want the storage raised enough for the robot cleaner to pass beneath.
    The puppy has chewed one of the posts under the drinks unit.
    All those dishes are heavy and I wonder what's carrying them at floor level.
    I'm going to fit castors beneath where we keep the plates.
    The glasses rattle in there when I walk by, so one support must be short.
    I need to glue the stubby post back under the bathroom unit.
- serves:
  - drawer | open | handle | drag
  - cabinet | open | handle | drag
  - storage | open | handle | drag
  say: |
    I want to slide it out and get clean underwear.
    The spare batteries are shut in the desk somewhere.
    I need to get to the cutlery so I can lay the table.
    My passport is tucked away in the top one.
    I have to pull it towards me to put these folded vests in.
    Let me rummage through the odds and ends for a rubber band.
    It sticks on its runners and I need something to yank to reach the tea towels.
    I'd like to get my pyjamas out of the second one down.
    The takeaway menus are in there under the worktop.
    I'm going to get my diary out from inside the bedside unit.
    A sock is caught at the back and I have to draw the whole thing out.
    I need the corkscrew, and it's slid away with the other utensils.
    I want to tug out the bottom one where the jumpers are.
    The stamps are in my desk and I have to get at them.
- serves:
  - drawer | place | interior | contain
  - chest of drawers | place | interior | contain
  say: |
    It's already slid out, and I want to lay my jumpers in it.
    I need a shallow space to keep the teaspoons sorted.
    My rolled socks should go in rows in the pulled-out compartment.
    I'd like to put dividers in there for my pens and clips.
    Let me see if there's room for one more T-shirt before I push it shut.
    The receipts can lie flat in the bottom of the sliding bit.
    I have to wipe the crumbs out from where the cutlery sits.
    I'm going to line it with scented paper before the baby clothes go in.
    I want these chargers stowed inside the desk.
    The placemats need a flat space that slides away.
    There's a gap at the back where my ties could be kept.
    Now that it's pulled out, the clean tea towels can go in.
    I want to drop my watch in with the other bedside bits and slide it shut.
    I need to see how deep it is before I file these folders in it.
- serves:
  - door | open | handle | rotate and push
  - gate | open | handle | rotate and push
  say: |
    I want to get through to the living room.
    The dog is whining to be let into the garden.
    I need to push something down with my elbow to get in with this tray.
    The courier's on the step with my parcel.
    I have to look in on the baby, and her room is shut.
    It's unlocked, I just need to work the latch and go in.
    I'd like to step out onto the patio.
    Let me into the bathroom.
    I'm off to work and need to get out of the flat.
    The cat has got herself shut in the bedroom.
    Our guests are waiting outside in the cold.
    I want to lean on the lever and go through to the garage.
    I have to take the rubbish out the back way.
    I want to get into the office, and it's closed.
    The kids are knocking to come in from the garden.
- serves:
  - door | open | knob | drag
  say: |
    I need to twist the round brass thing to get into the study.
    My hands are too soapy to turn the ball and leave the bathroom.
    I want to pull it towards me and go down to the cellar.
    Let me close my palm round something and swing the pantry open.
    There's no lever on this old one, and I have to get into the attic room.
    I'd like to give it a turn and a tug and see who's in the hall.
    It opens inwards, so I need something round to haul on to get out.
    I'm going to turn the porcelain globe quietly and tiptoe out of the nursery.
    The latch only draws back if I rotate something, and I want to go through.
    I have to grab the round bit to get into the spare room.
    I want to give the old crystal ball a twist and enter the parlour.
    My arthritis makes the round sort hard, but I need to get into the bedroom.
    I need to pull the broom closet open by its little round thing.
    I have to twist and pull to let the plumber in.
- serves:
  - window | open | handle | twist
  say: |
    I want to let the shower steam out.
    The paint fumes are making me dizzy and need a way out.
    There's a bee bumping against the pane that I'd like to set free.
    I need to unlatch the pane to clean its outer side.
    Let me call down to the kids in the street.
    I have to reach the geraniums on the outside sill.
    I sleep better with a crack of night air coming in.
    I've burnt the toast and want the smoke gone before the alarm goes.
    I'd like to tilt the glass inwards for some ventilation.
    I want to lean out and see who's at the gate.
    The laundry's making the room damp and it needs airing.
    I'm going to let the smell of the rain in.
    The frying fish has stunk the kitchen out and I want outside air.
    I need to pass the extension lead out through the glass to the garden.
- serves:
  - window | close | handle | twist
  say: |
    The rain is blowing in onto the sill.
    I want the pane latched before we go away.
    The traffic noise has to be shut out.
    Mosquitoes will get in now that the lamp is on.
# Seats, beds and tables
- serves:
  - bench | sit | seat | support
  - seat | sit | * | support
  say: |
    I'd like to stop here and feed the ducks for a while.
    I need somewhere off the wet grass to eat my sandwich.
    I want to rest while the children are on the swings.
    The bus isn't due for twenty minutes and my legs ache.
    There's a stone in my boot and I have to perch somewhere to get it out.
    Let me catch my breath at the top of this hill.
    The three of us want to rest in a row and look at the lake.
    I'm going to park myself in the sun with the newspaper.
    I need a spot by the path for me and my shopping.
    I'd love to watch the sunset from somewhere other than my feet.
    Grandad needs a pause halfway along the promenade.
    I want to put my bottom somewhere while I lace up my skates.
    I have a stitch from jogging and need a minute off my legs.
    We'd like to share our chips side by side on the seafront.
    I want to settle under that tree and people-watch.
    I've pruned all the roses and want to admire them sitting down.
    I need to wipe the rain off wherever my trousers will go in the park.
    somewhere outdoors to plonk myself
    I have to feed the baby and can't do it walking round the square.
    I'd like to wait for my friend by the fountain without standing.
    I want to spread my coat on the planks and rest there.
    Let me sit out the second half at the side of the pitch.
    I want to rest on the platform until my train comes.
    I'd like to sit out in the churchyard for a quiet minute.
- serves:
  - chair | sit | seat | support
  - seat | sit | * | support
  say: |
    I want to get my weight off my legs while I shell these peas.
    I need to be at table height to eat my soup.
    I've come over faint and have to get down onto something.
    Let me perch while I pull my tights on.
    I'd like a place to settle and do the crossword.
    My hip won't take any more standing.
    I have three hours of paperwork and I'm not doing it on my feet.
    I want to put a cushion where my bottom will go.
    I need to lower myself onto something with the baby on my lap.
    I'm going to join the others round the table.
    The hairdresser wants me lower down and keeping still.
    I'd like somewhere to land for my coffee break.
    been ironing for hours, gotta get off my feet
    I want something under my thighs while I practise the cello.
    I have to be sitting down to take my blood pressure.
    Let me take a pew and hear the whole story.
    I need a spot to rest my behind while the kettle boils.
- serves:
  - chair | find | back | support
  say: |
    I want to lean into something while I sit and read.
    My lumbar region is crying out for something behind it.
    I need to stop slouching over my dinner and sit up against something.
    I'd like to drape my cardigan behind me where I'm sitting.
    Let me tip my shoulders against something and stretch.
    I have to strap this lumbar cushion onto something upright.
    A stool is no good, I need something for my spine.
    I want my shoulder blades supported through this long call.
    I'm going to sling my handbag over the upright bit behind me.
    Something should stop me toppling rearwards when I doze at the table.
    I'd like to recline a little without leaving my desk.
    The physio says my spine must touch something the whole time I'm sitting.
    I want to tie a birthday balloon behind where she'll sit.
    I need to slump against something, I'm done sitting bolt upright.
    I need something firm between my shoulders while I eat.
    I want to hang my suit jacket right behind me during dinner.
    Sitting with nothing to lean on is killing me.
- serves:
  - chair | find | armrest | support
  say: |
    I need something to push down on to get up from sitting.
    I'd like to prop my elbow while I hold the phone to my ear.
    My forearms get tired dangling while I knit.
    Gran needs something at each side to lower herself with.
    I want my sore wrist lying on something beside me as I sit.
    Let me lever myself upright, my knees won't do it alone.
    I have to keep my arm level for the blood pressure cuff.
    The baby's head is heavy and my elbow needs support while I feed her.
    Something at the sides bumps the desk whenever I scoot in.
    I'm going to drum my fingers on whatever is next to my hip.
    My shoulders would relax if my elbows had a ledge each.
    I want to balance the remote right by my hand where I sit.
    I need a hand on either side to heave myself to my feet.
    I need somewhere for my plaster cast to lie while I'm seated.
    I'd like to rest my chin on my hand, with my elbow on something at my side.
- serves:
  - chair | find | base | swing
  say: |
    I want to rock gently while I knit.
    I'd like to see what lets me sway to and fro when I sit.
    The cat's tail is dangerously near the curved runners.
    I need a steady tipping rhythm to get the baby off to sleep.
    Something down by the floor creaks every time I rock.
    Let me spin round to the other desk without standing.
    I have to put a mat under whatever rolls back and forth on the floorboards.
    I'm going to while away the evening tilting to and fro on the porch.
    The rocking has gone lopsided and I want to look at what does it.
    I want to oil the bit that makes me swivel.
    I want to be lulled by a slow see-saw motion while I sit.
    I need to keep the children's toes out from under the part that rocks.
    I'd like to push off with my feet and keep swaying.
    I have to stick felt along the curves it rocks on.
- serves:
  - sofa | sit | couch cushion | support
  - armchair | sit | seat | support
  - chair | sit | seat | support
  say: |
    I want to curl up with my feet tucked under me.
    I need something squashy beneath me after that hard pew.
    I'd like to snuggle up next to my wife for the film.
    Let me collapse in the living room with a bag of crisps.
    I'm going to spend Sunday lounging in front of the football.
    The kids and I need one soft spot for story time.
    I want to sink in so deep that I can't get up again.
    I have a cold and want to nest somewhere comfy with a blanket.
    Our visitors should have somewhere plush to take their tea.
    I'd love to sprawl with the dog beside me.
    My tailbone is bruised and only padding will do.
    I need a cosy place to binge my series.
    just wanna flop on something soft in the lounge
    I want to settle in the corner of the upholstery with a novel.
    I have to find a soft place to sit for the next three hours of gaming.
    Let me plump up where I'm about to sit.
- serves:
  - bed | lie | sleeping surface | support
  - sofa | lie | couch cushion | support
  say: |
    I want to lie flat and shut my eyes.
    I've been up since four and need to be horizontal.
    My back has gone and the doctor says to lie still.
    I'd like forty winks before the guests come.
    The jet lag has hit me and I have to crash.
    Let me starfish on something soft.
    I'm running a fever and just want to be under the covers.
    I need somewhere to lay my sleeping son.
    I'm going to turn in early.
    I want a lie-in until noon.
    can't stop yawning, need to conk out
- serves:
  - bed | lie | sleeping surface | support
  say: |
    I have to spread the fitted sheet over where we sleep.
    I'd like to test how springy it is before I spend a night on it.
    I want the electric blanket laid right where my body goes.
    The kids want to bounce where Mum and Dad sleep.
    I need to lay my outfits out on top of the duvet.
- serves:
  - bed | find | bed frame | support
  say: |
    I need something rigid for the slats to sit in.
    It squeaks whenever I roll over, and I want to tighten the joints.
    I'd like to know what's bearing the weight under the springs.
    My futon is getting mouldy on the floor and needs lifting onto something.
    I have to measure the surround before I order a new memory foam.
    I keep barking my shin on the hard edge around where I sleep.
    Let me clamp the toddler's guard rail to something solid.
    I'm going to repaint the ironwork that we sleep on.
    I want to check the structure will take two of us overnight.
    The soft bit is fine, it's what holds it up that has cracked.
    I need to unbolt the wooden skeleton in the bedroom for the move.
    I'd like to tuck the valance over the supporting rails.
    I have to inspect the joints beneath the bedding for bugs.
    Something has to keep my sleeping pad square and off the ground.
    I want to fix a reading light to the hard structure at my pillow end.
    The middle beam has bowed and we roll together at night.
- serves:
  - bed | find | leg | support
  - bed | find | bed frame | support
  say: |
    I want to put risers under each corner of where I sleep.
    I stubbed my toe on one of the posts under the mattress.
    One corner is short and I rock all night.
    I need to slip castor cups under it to save the bedroom carpet.
    I'd like the head end jacked up a few inches for my reflux.
    Let me see what the whole thing stands on before I slide boxes under the mattress.
    It creeps across the bedroom floor and I want rubber feet on it.
    I have to screw the fourth support back in before anyone lies down.
    The vacuum keeps hitting the uprights beneath where we sleep.
    I'm going to check the points where my bunk touches the floor.
    I need to know how tall the corner posts are, to fit drawers under where I sleep.
    The puppy has been gnawing one of the things my divan stands on.
    I want to stand each corner in a bug trap before I sleep here.
    I'd like to tighten the wobbly upright beneath the foot of the mattress.
- serves:
  - table | place | desktop | support
  - countertop | place | whole | support
  say: |
    I need room to spread out a thousand-piece jigsaw.
    These grocery bags are cutting into my fingers and have to go down somewhere.
    I want a flat place to set the roast where everyone can reach.
    I'd like to lay out my papers and sort them.
    Let me put my laptop on something at a decent height.
    I have to unroll the wrapping paper on something level.
    The birthday cake needs a place in the middle of us all.
    I'm going to deal the cards and need a surface.
    I want to lay six places for lunch.
    My tea needs somewhere to stand while I read.
    I need something firm under the page while I write.
    The sewing pattern has to be pinned out flat somewhere.
    I have to set up the sewing machine on something steady.
    The kids need a flat space for their painting.
    I want to put the vase where we all eat.
# Lights
- serves:
  - lamp | find | bulb | light up
  - light bulb | find | whole | light up
  say: |
    I want to see what actually gives off the glow by my armchair.
    It flickers while I read and I think something needs screwing in tighter.
    I need to check the wattage before I buy a replacement.
    I'd like to swap the cold white for a warmer tone.
    There was a pop and now the bedside stays dark however I click.
    Let me find the bit that gets hot and shines.
    I'm going to change over to LED on my desk.
    I have to know whether it's a bayonet or a screw fitting.
    The filament has gone and I want it out.
    The moths all head for the brightest spot and I want to see it.
    I need the very source of the brightness in this corner.
    I want something brighter screwed in for my embroidery.
    Something's buzzing under the shade and I need to look at it.
    I'd like to know if the glowing bit is the dimmable sort.
- serves:
  - lamp | turn on | lamp switch | press
  - light switch | turn on | switch toggle | press
  say: |
    I can't see my stitches now the sun's gone down.
    I want a bit of a glow beside the bed.
    I need some brightness on my desk for this form.
    It's plugged in, so one click should brighten my reading corner.
    Let me get some light on the page.
    I'd like the corner lit before the guests arrive.
    The baby's crying and I have to see just enough to change her.
- serves:
  - lamp | turn off | lamp switch | press
  - light switch | turn off | switch toggle | press
  say: |
    I'm done reading and want the bedside dark.
    I need to click off the glow on my desk before I leave.
    My daughter's asleep, so the one on her nightstand can go out.
    I want to kill the reading light without unplugging it.
    It's daylight now and that thing in the corner is still shining.
- serves:
  - lamp | find | lampshade | cover
  say: |
    I want something between my eyes and that naked glare.
    The light should be thrown down on my book, not in my face.
    I'd like a softer, more diffuse glow in the bedroom.
    I need to dust the pleated fabric round the light.
    Something has to stop the children touching the hot glass by the bed.
    Let me straighten the crooked cone over the light.
    I'm going to pick a new colour for what surrounds the glow.
    I have to tilt the hood so it stops dazzling my husband.
    The fragile glowing part needs guarding from knocks.
    I want to see what's tinting the light so yellow.
    The fringe around the light has scorched and I'd like a look.
    I want to take the fabric drum off the light and wash it.
    I need the light by the cot muffled so it isn't so harsh.
    I'd like to see the pattern that the glow shines through.
- serves:
  - light switch | turn off | switch toggle | press
  - lamp | turn off | lamp switch | press
  say: |
    I want the whole room dark for the film.
    We're going out and the hall is still lit up.
    I need it black in here before we bring in the birthday candles.
    The electricity bill is huge and nobody's even in the kitchen.
    Let me flick the overhead off on my way out.
    I have to cut the power to the ceiling rose before I climb up.
    I'd like to see the stars without the room reflecting in the pane.
    It's lights-out for the kids.
- serves:
  - light switch | turn on | switch toggle | press
  - lamp | turn on | lamp switch | press
  say: |
    I've just walked in and I'm groping along the wall in the dark.
    I need the stairs lit before I go down.
    I want the big overhead on so I can find my earring.
    It's too dim in this kitchen to chop safely.
# Screens and controls
- serves:
  - laptop | use | keyboard | press
  - keyboard | use | whole | type
  say: |
    I have a long email to bash out from the sofa.
    I want to get this paragraph down before I lose it.
    The login box is blinking and waiting for my details.
    I need to put these numbers into the spreadsheet.
    I'd like to reply in the chat with more than an emoji.
    Let me hit control-S before the battery dies.
    I'm going to write some code on the train.
    My CV needs a new section adding.
    I have to fill in my address on this online form.
    I want all ten fingers going on my dissertation.
    There's a typo I need to backspace over.
    I need to take the minutes as they talk, and I'm faster than with a pen.
    I want to dash off a cover letter in this café.
    I have to search for train times, so I need to get the words in.
    My blog post won't write itself.
- serves:
  - keyboard | use | whole | type
  - laptop | use | keyboard | press
  say: |
    I want to enter a command at the desktop's prompt.
    The PC says to press F2 for setup.
    I need W, A, S and D under my left hand for this game.
    I'd like to get my words per minute up.
    I have a stack of survey answers to input at my workstation.
    Let me rename this file.
    It's frozen and I have to do control-alt-delete.
    I'm going to transcribe the interview at my desk.
    I want to tap in the web address.
    The crumbs between the letters need shaking out.
    I need the number pad for these accounts.
    I have to write a complaint to the council on the computer.
    I need to hit Enter to start the install on the tower.
    I want to do a shortcut to copy and paste at my desk.
- serves:
  - laptop | find | screen | display
  - monitor | find | screen | display
  - ipad tablet | find | screen | display
  say: |
    I want to read over what I've just typed.
    I need to see my colleagues' faces on the call from the kitchen table.
    Has the download finished? I'd like a look.
    Let me check what the error message says.
    I have to proofread the report on the train.
    I'm going to go through the holiday photos on my portable computer.
    I want to watch the progress bar on this update.
    The sun's glaring off my spreadsheet and I can't make it out.
    I'd like to show you the chart I made.
    I need to see which tabs I left open.
    I want to follow the tutorial video while I work on my knees.
    There's a smear right across the document I'm reading.
    I need to see the slides I'm presenting from my own machine.
    I want to check the order went through on the website.
    I'd like to read the PDF I just opened on the sofa.
- serves:
  - laptop | open | lid | lift
  say: |
    It's clamped shut and I need to get to my emails.
    I want to unfold my computer and wake it up.
    I have to raise the top half before I can type anything.
    Let me flip it up, the meeting starts in two minutes.
    I've taken it out of its sleeve and it's still closed flat.
    I'd like to get a thumb under the edge and swing it up on its hinge.
    I shut it on a pen and need to lift it again.
    I'm going to open up and finish that essay.
    All I can see is the logo, and I want to get working.
    It went to sleep when I folded it and I need it back.
- serves:
  - laptop | close | lid | lift
  say: |
    Work's over and I want to fold it flat.
    I have to shut it so the cat stops walking on the keys.
    I need it snapped closed to fit in my bag.
- serves:
  - laptop | use | touchpad | touch
  - computer mouse | use | buttons | press
  say: |
    I want to glide the pointer across with one finger.
    I'm working on my knees and need to steer the arrow.
    I have to drag this photo into the folder with nothing plugged in.
    Let me pinch to zoom in on the map on my computer.
    I'd like to swipe with three fingers to the other desktop.
    The cursor needs to be over at the top left.
    A light tap below the space bar should select it.
    I need to hover over that menu while I'm on the train.
    My wireless clicker is flat and I still have to move the pointer.
    I'm going to trace my signature with a fingertip on the computer.
    I want to slide the arrow down to the taskbar.
    My palm keeps brushing something that makes the cursor jump.
    I want to tap twice with a fingertip to open the file.
    I need to nudge the slider along with my finger in this editor.
    There's no room for a mouse on this tray and I have to point at things.
- serves:
  - computer mouse | press | buttons | press
  - laptop | use | touchpad | touch
  say: |
    The arrow's on the icon and I just need to click.
    I want to bring up the right-click menu.
    Let me hit Send, the pointer's already there.
    I'd like to pick this thumbnail out of the lot.
    I need to hold something down to highlight the sentence.
    I'm going to fire at the enemy in my crosshairs.
    Two quick clicks should launch the program.
    The dialog is waiting for me to choose OK.
    I want to close that advert with the little cross.
    I have to select all the squares with traffic lights.
    I want to open this link in a new tab.
    I need to grab the corner of the window and hold while I drag.
    I'm hovering over Buy Now and ready to commit.
    I have to place the cursor in that field with a click.
- serves:
  - computer mouse | use | scroll wheel | scroll
  - laptop | use | touchpad | touch
  say: |
    I want to get down to the comments.
    I need to whizz through ninety pages of terms and conditions.
    Let me roll back up to the top of the thread.
    Row 800 of this spreadsheet is a long way below.
    I'd like to move the text up a few lines with one finger.
    I have to go back through last month's chat messages.
    I'm going to skim down the search results.
    The submit link is off the bottom of the page.
    I want to zoom the drawing in a notch at a time.
    I need to flick through this endless list of files.
    I'd like to keep reading past what fits in the window.
    I want to spin through my inbox to last Tuesday.
    The answer's somewhere lower on this forum page.
    I need to cycle to my next weapon with a flick of my middle finger.
- serves:
  - monitor | find | screen | display
  - laptop | find | screen | display
  - television | find | screen | display
  say: |
    I want to see what the PC is putting out.
    I need two documents side by side, nice and large.
    Let me look at the security camera feed at the desk.
    I'd like to check the colours in this photo edit.
    The tower is humming and I have to see whether it's started up.
    I'm going to watch the render come through at my workstation.
    I want to inspect the floor plan at full size.
    There's a dead pixel I need to find.
    I have to read the log as it goes by on the desktop.
    I need somewhere to look while I use the office computer.
    I'd like to see my game in full resolution.
    I have to see the other half of my extended desktop.
    I want to read the BIOS message before it disappears.
    I'd like to view the X-ray full size at the desk.
- serves:
  - monitor | find | stand | support
  say: |
    I want the picture on my desk raised to eye level.
    The display shakes when I type and I need to see what's holding it.
    I'd like to swivel my work round to show a colleague, from the bottom.
    I have to slide a couple of books under the foot of the display.
    Let me route the cables down the post behind my spreadsheet.
    Something's taking up desk space beneath the panel.
    I'm going to swap what it sits on for a wall arm.
    The panel keeps drooping forward and its support needs tightening.
    I need to know what keeps my computer's display upright.
    I want to adjust the height so I stop craning my neck at work.
    I need to see if the foot of the display fits on this narrow riser.
    I want to turn my desktop picture to portrait on its column.
    I have to clip the panel back onto what holds it up.
    I'd like to park my sticky notes on the plinth under the display.
- serves:
  - phone | find | screen | display
  - ipad tablet | find | screen | display
  say: |
    It's ringing and I want to see who it is before I answer.
    I need to read the code the bank just texted.
    Let me check how much battery I have before I go out.
    I'd like to look at the selfie we just took.
    I have to show my e-ticket at the barrier.
    I want to see how far away the taxi is.
    Did I miss a call while I was in the shower?
    I'm going to thumb through my feed for five minutes.
    My sister sent a picture to the family group and I want a look.
    I need to glance at the directions as I walk.
    I dropped it on the pavement and have to see if it's cracked.
    I want to see my step count for today.
    heard a ping, wanna see what it was
    I'd like to read that voicemail transcript.
    I have to stick the new protector on where my apps show.
- serves:
  - ipad tablet | find | screen | display
  - phone | find | screen | display
  - laptop | find | screen | display
  say: |
    I want to follow the recipe propped up on the worktop.
    The kids would like to watch cartoons in the back of the car.
    I need to see the next page of my digital comic.
    Let me look at the drawing I did with the stylus.
    I'd like to see the grandchildren on the video call from my armchair.
    I'm going to read the e-paper over breakfast.
    I have to look through the photos on something bigger than my mobile.
    I want to watch my downloaded film on the plane.
    My toddler has left jammy prints all over her puzzle app.
    I need to view the lecture notes on that flat slate.
    I'd like to browse the online catalogue lying down.
    I want to see the chords while I strum, on the big touch thing.
    I need to look at the sketch in my drawing app.
    Gran wants her library e-book in large print.
- serves:
  - television | find | screen | display
  - screen | find | screen | display
  - laptop | find | screen | display
  - ipad tablet | find | screen | display
  say: |
    I want to see the evening headlines.
    The final's gone to penalties and I have to watch.
    I'd like to catch my soap from the sofa.
    Let me see the lottery numbers come up.
    We're all going to watch the royal wedding together.
    I need to read the score in the corner of the broadcast.
    The quiz show is on and I want to see the questions.
    I'm going to put the nature documentary where the whole room can see.
    I want to look at the weather map after the news.
    The children's programmes have started and they need to know where to look.
    I have to dust where the picture appears in the living room.
    I want to watch the fireworks being broadcast at midnight.
    I need to see the workout instructor from my mat in the lounge.
    The baking final is on and I'd hate to miss seeing who wins.
- serves:
  - television | use | knob | rotate
  - remote control | press | buttons | press
  say: |
    I want to twiddle the old set until the snow clears.
    I need to click round to channel four by hand.
    This vintage set has no zapper and I'd like a different station.
    Let me dial the sound down on the set itself.
    The picture's rolling and I have to fine-tune it.
    I'm going to get up and turn it over to the cricket, like we used to.
    I want to twist something on the front to find another programme.
    Grandpa's black-and-white is stuck between two stations.
    I need to tune the old tube in to the games console.
    I'd like to rotate through whatever the aerial picks up.
    I have to turn something on the old set to get the picture brighter.
    The antique only gets static until I wind it round to UHF.
    I want to clunk through the stations on the front panel.
    I'd like the other side, and this set is older than remotes.
- serves:
  - television | find | leg | support
  say: |
    I need to know if the set's feet will fit on this narrow unit.
    The big flat panel leans to the left and I want to see what it stands on.
    I'd like the picture high enough for a soundbar to slide beneath.
    I have to unscrew its supports before it goes on the wall.
    Let me put felt under the set so it doesn't mark the oak.
    The old wooden set stands on four spindles and one is loose.
    I'm worried the toddler will topple the set, so I'll check what's propping it.
    I want to see what lifts the goggle-box off the floor.
    Something under the set has scratched the sideboard.
    I'm going to wedge some card under one side so the film isn't crooked.
    I need to know how far apart the set's supports are before buying a unit.
    The new fifty-inch is out of its box and needs something fitted to stand on.
    I want to dust round the bits that the set rests on.
    The picture wobbles when the door slams, so I'll tighten what's under it.
- serves:
  - remote control | press | buttons | press
  say: |
    I need to mute it, the phone's ringing.
    Let me punch in 101 for the news from here.
    I'd like to freeze the film while I make tea.
    I have to switch the input over to HDMI from my armchair.
    I'm going to hop through the stations until something grabs me.
    The neighbours are banging on the wall, so I'll thumb the volume down.
    I want to bring up the programme guide.
    I missed that line and need to jump back ten seconds.
    I'm tucked up and want the telly off without moving.
    It's asking if I'm still watching and I have to say yes.
    I want to set the match recording from where I'm lying.
    I need to arrow down to the next episode.
    I have to turn the sound up for Grandpa without getting up.
    I'd like to key in the parental PIN from the sofa.
# Bathroom and rubbish
- serves:
  - toilet | press | button | press
  - toilet | press | handle | twist
  say: |
    I've been, and one push should clear it.
    I want the half rinse to save water.
    I need to press something on the cistern so it all goes away.
    The bleach has sat in the pan long enough and should be rinsed through.
    Let me send this tissue down with a jab of my finger.
    I've emptied the potty in and want it washed away.
    I'd like the full six litres for this one.
    My son has done a wee and wants to push the shiny thing himself.
    I have to prod the chrome disc to leave it clean for the next person.
    The paper's still floating and it needs another push.
    I need to push the bigger half after a number two.
    I want to empty the cistern with one press before I fix the valve.
    The blue cleaner should be rinsed round the pan with a push.
- serves:
  - toilet | press | handle | twist
  - toilet | press | button | press
  say: |
    I'm done in here and need to crank the water through.
    Somebody forgot to flush and I'll have to.
    I want to yank the lever and wash it all down.
    The cistern keeps running unless I jiggle something.
    Let me swill the pan now that I've scrubbed it.
    I have to hold something down until the tank empties.
    I've been sick and want it gone.
    I'd like to test if the blockage has cleared by sending water down.
    I tipped the mop water down the pan and it needs a rinse after.
    I'm going to pull the flush before I wash my hands.
    I need to swing the little arm down so the pan clears.
    I don't want to leave that for the next person to find in the pan.
    I want to hear the cistern whoosh before I leave the cubicle.
- serves:
  - toilet | open | lid | lift
  say: |
    I'm desperate for a wee and the cover's down.
    I need to raise the top before I can sit and go.
    I feel sick and have to get at the pan, fast.
    Let me uncover it so I can squirt cleaner under the rim.
    I want to empty the potty, but it's closed.
    I'd like to look underneath and see whether it flushed properly.
    My little boy needs to go and can't lift the top.
    I have to get the brush in there, and it's shut.
    I'm going to tip the mop water down the pan once it's uncovered.
    I've been holding it since the motorway and it's closed.
    I need to hang the freshener block inside the pan.
    I want to get the plunger in, but the cover's in the way.
- serves:
  - toilet | close | lid | lift
  say: |
    I don't want the dog drinking out of the pan.
    It should be covered before I flush, so nothing sprays.
    I want it shut so my toothbrush can't fall in.
- serves:
  - towel | grasp | whole | swipe
  - dish cloth | grasp | whole | swipe
  - paper towels | grasp | whole | swipe
  say: |
    I need to mop this orange juice off the table.
    The bathroom mirror has steamed up and I want to wipe a patch.
    I have to rub the dog down after his walk in the rain.
    There's water all round the basin.
    I'd like to dry the garden chairs before we sit.
    Let me blot the milk before it reaches the edge.
    I want something absorbent for these wet footprints.
    I'm going to buff the drips off the shower screen.
    My face is dripping and I can't open my eyes.
    The baby has splashed bathwater over the tiles.
    I need to pat my arms dry.
    coffee all over the desk, need to soak it up
    I need to wipe the rain off my bike saddle.
    I've knocked the vase over and the sideboard is swimming.
    I want to dry the worktop before I roll out pastry.
- serves:
  - trash can | find | body | contain
  say: |
    I need something big enough to hold all the packaging until Tuesday.
    I want to know how many litres of rubbish it takes.
    The week's nappies have to be kept in something till they're collected.
    I'd like to stick our house number on the side before collection day.
    Let me hose down the outside, it stinks of old refuse.
    Something has to hold all these hedge clippings for the council.
    I have to measure how wide the rubbish holder is to fit it under the sink.
    The garbage needs walls round it so the foxes can't scatter it.
    I'm going to check whether a fifty-litre liner fits.
    Something's leaking out of the bottom of where the waste is kept.
    I want the kitchen waste contained rather than piled in a corner.
    I need capacity for everything I throw out of the attic.
    I need to see how full of refuse it's getting from the bulge in its side.
    The recycling has to be held somewhere for a fortnight.
- serves:
  - trash can | open | lid | lift
  say: |
    My hands are full of eggshells and it's shut.
    I need to raise the flap so these fish bones can go in.
    I have to get the full liner out, and the top's down.
    Let me look inside, I think I threw the receipt away.
    I want to uncover the rubbish just long enough to drop this nappy in.
    I'd like to see if there's room for more waste under the cover.
    The pedal's broken, so I'll have to lift it by hand for these peelings.
    I'm going to flip the top back and sling the black sack in.
    I can't scrape the plates while it's closed.
    It needs airing, the garbage has been shut in all week.
    I've got a bag of used cat litter and the top is closed.
    I need to swing the cover up for these coffee grounds.
- serves:
  - trash can | close | lid | lift
  say: |
    The smell of old prawns is getting out of the rubbish.
    I want to keep the flies off the garbage.
    The dog will raid the scraps unless they're covered.
- serves:
  - trash can | place | opening | contain
  say: |
    I want to lob this paper ball in from my desk.
    I've got a handful of peanut shells to drop somewhere.
    I need to tip the dustpan out without missing.
    This chewing gum has lost its flavour.
    Let me shake these pencil shavings into the right hole.
    I have to scrape the chicken bones off my plate.
    I'd like to be rid of this soggy teabag.
    The yoghurt pot's empty and I'm still holding it.
    I'm going to empty the vacuum's fluff out.
    These dead tulips have to be shoved in somewhere.
    I need to post this crisp packet through the gap for litter.
    where do I aim this orange peel
    I want to drop this used plaster straight in.
    I have to shoot this apple core into the hole from here.
    I need to get these broken bits of plate safely down in with the rubbish.
# Tools and luggage
- serves:
  - pliers | use | jaws | grip
  say: |
    I need to pinch this tack and draw it out of the floorboard.
    The jump ring on my necklace has to be squeezed shut.
    I want a little loop in the end of this copper wire.
    I have to clamp onto the snapped-off key in the lock.
    Let me nip the pin bones out of the salmon.
    This bent bracket needs more bite than my fingertips have.
    I'd like to flatten the crimp onto the cable.
    I'm going to twist the fence wire tight.
    The needle is stuck halfway through the leather.
    I need something serrated to close on this tiny washer.
    I want to hold the hot bit of metal while I solder it.
    I have to squash this split shot onto my fishing line.
    The cotter pin needs its ends bending back.
    I want to get a bite on a nail that's lost its head.
- serves:
  - pliers | grasp | handle | hold
  say: |
    I need to squeeze with my whole hand to get this staple out.
    I want my fingers on the insulated ends while I work on the wiring.
    Let me pick the gripping tool out of the box by its rubber sleeves.
    I'd like to pass the wire bender up to Dad the right way round.
    I have to keep my palm clear of the pivot so I don't get pinched.
    Where do I hold it for the most force on this stuck tack?
    I want the pinching tool in my fist before I tackle the chain link.
    I'm going to take hold of both arms and clench.
    My hands are oily and I need a non-slip hold on the nipping tool.
    I need to open and close it one-handed while I bend the wire.
    I need to take the wire-twisting tool off the pegboard.
    I want the long ends in my palm so I can crush this crimp.
    Let me get hold of the pincer tool, the picture hook has to come out.
    I'd like a comfy hold for an evening of bending jewellery wire.
- serves:
  - shovel | use | blade | contain
  - trowel | use | blade | contain
  say: |
    I have to shift this pile of topsoil a load at a time.
    I want to slice down into the clay for a fence post.
    The snow needs scooping off the front path.
    I need something to stamp on so it sinks into the turf.
    Let me get under the rhubarb and lift it, roots and all.
    I'd like to heap manure into the barrow.
    We have to bury the hamster under the apple tree.
    I'm going to cut a drainage trench along the lawn.
    The ballast has to be flung into the mixer.
    I want to scrape the caked mud off the digging end.
    I need something broad to carry the hot ashes on.
    I need to chop through these roots a foot underground.
    I want to lift a square of turf in one piece.
    The dog's mess has to be scooped off the lawn from standing height.
- serves:
  - shovel | grasp | handle | grip
  - trowel | grasp | handle | grip
  say: |
    I need both hands spaced well apart to heave this soil.
    It's standing upright in the vegetable patch and I want to pull it out.
    Let me get my gloves round the shaft before I clear the snow.
    I'd like something to lean on between bouts of digging.
    I have to lever backwards to get this root ball up.
    I want to carry the digging tool over my shoulder to the allotment.
    Where should my hands be so that moving gravel doesn't wreck my back?
    I'm going to take it down from the shed wall and start on the hole.
    I got a splinter last time I dug, so I'll sand where I hold it.
    I need a firm hold to swing the sand up onto the trailer.
    I need my top hand somewhere solid to drive it into the clay.
    It's lying across the path by the trench and I want to pick it up.
    I have to pass the digging thing down to my brother in the hole.
    I want to get hold of it and make a start on the snowdrift.
- serves:
  - suitcase | grasp | static handle | hold
  say: |
    I have to heave my packed clothes into the car boot.
    I need to snatch mine off the carousel as it comes round.
    I want to lift it onto the check-in scales.
    These cobbles are too rough for rolling, so I'll carry my holiday things.
    Let me hoist it up onto the luggage rack.
    I'd like to hook the travel scale on and see if I'm under twenty-three kilos.
    There's a flight of steps at the station and it has to come off the ground.
    I'm going to swing it up on the bed to unpack.
    I need to get it down from the top of the wardrobe for our trip.
    The baby's asleep, so I'll carry my packing instead of rumbling it along.
    I have to lift a fortnight's clothes over the gap onto the train.
    I want to tie the name tag where the baggage men will grab it.
    There's a puddle ahead and my packed things need lifting over it.
    I'd like to carry it at my side like a briefcase to the taxi.
    I need a short sturdy loop to pick all my travel gear up by.
    I need to haul my packing up the ladder into the loft.
    The coach driver wants it handed up into the hold.
    I want to feel how heavy my holiday things have got.
    The hotel has no lift and my room is on the fourth floor.
- serves:
  - suitcase | pull | telescopic handle | hold
  say: |
    I want to tow my holiday clothes to the departure gate.
    It's too heavy to lift, so I'll trundle it to the hotel.
    I need to extend something so I don't stoop while it rolls.
    Let me tip it on its wheels and stroll along the platform.
    I'd like my packing to follow me across the concourse.
    I have to run for my connection with twenty kilos trailing behind.
    I'm going to slide my laptop bag over the long bars and pull both.
    I want to steer it along beside me in the check-in queue.
    The pavement's smooth, so I can drag my things to the bus stop.
    I need something at hip height to haul my travel gear by.
    My shoulder's bad and I'd rather pull my packing than carry it.
    I have to click it up to full length before we walk to the ferry.
    I want one hand for my coffee and one for towing my stuff through arrivals.
    Let me collapse the long bit before it goes in the overhead bin.
    It's half a mile to the terminal and I mean to roll my things all the way.
    I want to walk upright while my things roll to the taxi rank.
    I need to wheel a month's clothes from the car park to check-in.
    My little girl wants to tow her own packing through the airport.
    I'm going to draw out the sliding bars and head for passport control.
- serves:
  - suitcase | find | wheel | roll
  say: |
    Something clatters underneath whenever I tow my packing.
    I want to see what lets twenty kilos of clothes glide along.
    It veers left all through the airport and I need to find out why.
    I have to pick the hair and grit out of whatever spins at the bottom.
    Let me wipe the street dirt off the rolling bits before it goes on the bed.
    I'd like to oil the squeak before our trip.
    The baggage handlers snapped one off and now it scrapes.
    I'm going to check that all four spinners turn before we fly.
    My packed things keep drifting off down the train aisle and I want to chock them.
    I need to know whether it will roll on gravel.
    The rubber has worn off underneath and my packing thunders along the street.
    I want to measure it for the cabin, including the bits it rolls on.
    One corner drags instead of rolling when I pull my holiday things.
    I need to order a spare for the part that runs along the ground on my trips.
