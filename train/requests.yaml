# Model-labelled training text that is tied to no photo: wishes, commands, transcripts and small talk.
# `serves` ranks the chains that would do; training takes the first whose object is in the scene, or teaches a refusal.
commands: |
  Where is the {part} of the {object} in this image?
  Where is the {part} of the {object}?
  {part} of the {object}
  the {object}'s {part}
  {object} {part}
  Show me the {object} {part}.
  Find the {part} on the {object}.
  Segment the {part} of the {object}.
  Please outline the {object}'s {part}.
  Can you point to the {part} of that {object}?
  I need the {part} of the {object}.
  Locate the {object} and mark its {part}.
  Which pixels are the {object}'s {part}?
  go to the {object} {part}
  Highlight the {part} belonging to the {object} in the picture.
  On the {object}, where's the {part}?

needs:
- serves:
  - knife | cut | blade | cut
  say: |
    I want this loaf in even pieces so everyone can have toast.
    The watermelon is far too big to eat as it is, and the kids want wedges.
    I need these onions in tiny cubes before the oil gets too hot.
    There are eight of us and only one birthday cake.
    I'd like to share this apple with my sister, exactly half each.
    My steak is one huge slab and I can't fit it in my mouth.
    The recipe calls for carrots in thin little coins.
    I'm hoping for paper-thin rounds of cucumber on my salad.
    This block of cheddar has to become cubes for the party platter.
    I want to get at the stone in the middle of this avocado.
    A wedge of lemon would be lovely in my tea, but the lemon is whole.
    These potatoes will boil much faster in quarters.
    My toddler will only eat sandwiches as triangles with no crusts.
    The turkey has rested, and now everyone is waiting for a portion of breast.
    I need the tough skin off this pineapple so we can eat it.
    Let's turn this salmon into neat pieces of sashimi.
    I'd like my bagel in two halves so that it fits the toaster.
    The garlic should be so fine that it melts into the sauce.
    For the stir-fry, the beef has to be in narrow strips.
    I want a few nice rounds of tomato for my burger.
    That pumpkin needs two eyes and a grin before Halloween.
    Somehow this whole cabbage has to end up as coleslaw.
    I need to separate the chicken thighs from the drumsticks at the joint.
    The brownies have cooled and I want sixteen tidy squares.
    I'm trying to get the fat off this pork loin cleanly.
    Our guests would enjoy the salami more in delicate, thin discs.
    I wish this mango were in chunks for my smoothie.
    Only a small pat of this cold, hard butter should go into the pan.
    The tofu has to be in neat cubes for the miso soup.
    I want to see whether this melon is ripe on the inside.
    Before I can juice these oranges, each one has to be halved.
    Grapes are a choking risk for the baby unless they're quartered lengthwise.
    My sushi roll is one long log and I want six bites.
    I'm after a clean edge through this cheesecake without squashing it.
    The sourdough needs a few shallow lines across the top before baking.
    Dinner is soup, so the celery and turnips must be in small bits.
    I'd love a thick piece of that ham for breakfast.
    I need something keen enough to go through this butternut squash.
    These strawberries would look prettier fanned out in thin layers on the tart.
    I want the fish in two fillets with the backbone left behind.
    It's time the baguette became little rounds for bruschetta.
    I'd like to take the core and the bruised spot out of this pear.
    The dough should be divided cleanly into twelve equal rolls.
    We're having fajitas and the bell peppers are still whole.
    I'm starving, and I just want one piece out of that pie.
    My grandfather can't chew well, so his meat must be in very small pieces.
    I want matchsticks of ginger to scatter over the rice.
    This stick needs a pointed end so we can toast marshmallows at the campfire.
    I plan to make fries from these whole sweet potatoes.
    The kernels have to come off this corn cob in clean rows.
    I want to prepare the vegetables in small pieces for tonight's stew.
    I would like to divide the fruit into portions for my friends.
    Could we get this bar of baking chocolate into fine shards?
    The sponge is so tall that I want it in two layers for the jam.
    I need an edge that glides through raw meat with little effort.
    Those mushrooms and that zucchini are too chunky to go on a pizza.
    time to carve the roast
    Slice the bread, please.
    Dice an onion for me.
    I want to cut an apple.
    Chop the vegetables.
    Use the knife on this rope.
    Peel this pear with the paring knife.
    Let's cut the cake!
    Mince some garlic.
    I need to cut something with the knife.
    Show me the sharp edge of the knife.
    Spread the butter on my toast.
    Halve the lime.
    Which part of the knife does the cutting?
    What part of a knife goes through the food?
    Where is the knife sharp?
    Which end of the knife should meet the tomato?
    What bit of the kitchen knife needs sharpening?
    Which part of the knife should I keep my fingers away from?
    If I'm slicing bread, what part of the knife does the work?
    Where on the knife could I hurt myself?
    What part of this knife lets me chop herbs?
    um i wanna slice up this uh cucumber
    so yeah could you like chop the carrots
    okay the cheese needs to be you know in thin bits
    uh where's the sharp bit of the knife
    hmm i gotta get this melon into pieces
    Not the scissors, something else to get through this string.
    I don't want to hold the knife, show me the part that slices.
    no not the handle the other end of the knife
    Forget the fork, I need this sausage in rounds.
    I want this loaf turned into enough pieces for six sandwiches.
    My steak is far too big to eat in one bite.
    I need these onions in tiny cubes for the sauce.
    We have one birthday cake and twelve hungry children waiting.
    I'd like thin rounds of cucumber on my salad.
    This watermelon won't fit in my fridge while it's whole.
    I want to share this apple evenly with my sister.
    My recipe calls for the carrots in matchsticks.
    I'd love a wedge of lemon with my fish.
    I need the fat off these lamb shanks before roasting.
    My toddler only eats sandwiches in little triangles.
    I have to get the pit out of this avocado.
    I'd like a sliver of that cheddar for my cracker.
    The turkey has rested, and I need portions for everyone.
    I want this bagel in two halves for the toaster.
    These potatoes will boil faster if I make them smaller.
    I need to get the tough skin off this pineapple.
    My coleslaw needs this cabbage in fine ribbons.
    I want the salmon separated neatly from its backbone.
    I'm making salsa, but the tomatoes are still whole.
    I only need a quarter of this block of butter.
    My brownies came out as one slab and I want squares.
    I'd like the salami thin enough to see through.
    I have to reach the seeds inside this butternut squash.
    I want the bruised bit of this pear gone.
    Tonight's stew needs this beef in one-inch chunks.
    I'd like to give our pumpkin a spooky face.
    I need this garlic as fine as I can get it.
    My guests would each like a piece of the quiche.
    I want these oranges in halves so I can juice them.
    I have a whole chicken but need legs and wings separately.
    I'd like this sushi roll in eight even pieces.
    I need the kernels off these ears of corn.
    My curry calls for tofu in neat little blocks.
    I want to turn these sweet potatoes into fries.
    This baguette is too long for my lunch box.
    I need the cauliflower in florets before the oven heats.
    I'd like mozzarella in even discs for the caprese.
    I want the mango flesh away from its stone.
    My stir-fry needs these peppers in long, narrow strips.
    I need a pocket in this pork loin for stuffing.
    Grandpa can't chew his roast unless I make it bite-sized.
    I'd like to see whether this sirloin is pink inside.
    I want the rind off this wheel of gouda.
    I need this cookie dough log in twenty equal rounds.
    My sponge cake has to become three thin layers.
    I want strawberry halves to decorate the top of my tart.
    The leafy tops have to come off my turnips.
    I need a thumb of this ginger in slivers.
    I'm hoping for a thick slab of ham at breakfast.
    I want these mushrooms quartered before they hit the pan.
    My son refuses his toast until the crusts are gone.
    I need this eggplant in planks for the grill.
    I'd like this cantaloupe in crescents for the picnic.
    I have to get this chocolate block into coarse shards.
- serves:
  - knife | cut | blade | cut
  - scissors | cut | blades | cut
  say: |
    I need to get through the tape on this delivery box.
    This rope is twice as long as I need for the tent.
    The chives should be in tiny bits over my baked potato.
    I want the pizza in portions so that we can all have some.
    These sausages are still linked together and I want them separate.
    The vacuum pack around the cheese just won't tear.
    A handful of parsley, very fine, would finish this dish.
    I'd like the bacon in little strips for the carbonara.
    The twine around the roast has to come off, and the knots won't budge.
    My spring onions need to be little rings for the noodles.
    I want this cardboard box in smaller pieces for recycling.
    I need to divide this thing cleanly in two.
    These flower stalks should end at a slant before they go in water.
    The net around the oranges is too tough to rip with my hands.
    I'd like the basil leaves in thin ribbons.
    That flatbread is too large for one person, so let's make it two neat halves.
    I need something sharp to get into this sealed packet.
    The straps around this bundle of firewood have to go.
    I need to cut something.
    Cut this in half.
    Slit the package open.
    Find me a sharp edge.
    What here can I cut with?
    uh i need to like cut this cord
    um something sharp for this box i guess
    Don't tear it, I want the pouch opened with a clean cut.
- serves:
  - scissors | cut | blades | cut
  - knife | cut | blade | cut
  say: |
    I need this string to be half as long.
    The price tag is still attached to my new jacket by that plastic loop.
    There's a loose thread dangling from my sleeve and it's driving me mad.
    This ribbon is much too long for the little gift.
    I want a short length of yarn off this ball.
    A zip tie is keeping the new toy stuck to its packaging.
    I just need one corner off this bag of frozen peas.
    The fishing line is hopelessly tangled and I'd rather lose the last metre.
    I'd like a piece of duct tape with a clean end.
    That clamshell packaging is impossible, and my headphones are inside.
    The festival is over and I want this wristband off.
    I want the dead leaves off my houseplant without tugging it.
    My shoelaces are so long that I keep tripping on them.
    I need three equal lengths of twine for the tomato plants.
    The top of this coffee bag should come off in a straight line.
    We have far more bubble wrap here than the vase needs.
    I'd like a few sprigs off the rosemary bush for dinner.
    The candle smokes because its wick is too long.
    I want to get into this envelope without ripping the letter.
    These balloons are knotted to the fence and I want them free.
    I need this sheet of paper in two clean halves.
    The elastic is ten centimetres longer than the waistband.
    Baking parchment is hanging over the tray and I want the excess gone.
    I'd like one small bunch of grapes off this big stalk.
    get this parcel tape apart
    Snip this string.
    Cut the tag off.
    Shorten the ribbon a bit.
    er can you just snip this thread here
    so um this label needs to come off like cleanly
    Don't pull the thread, cut it.
- serves:
  - scissors | cut | blades | cut
  say: |
    My fringe keeps falling in my eyes and I want it shorter.
    I want to turn this folded paper into a snowflake.
    These old jeans would make a great pair of shorts.
    There's a coupon in the newspaper that I want with neat edges.
    The wrapping paper is much wider than this present needs.
    I need the fabric to follow the outline of my dress pattern.
    My daughter wants heart shapes from this red card for Valentine's Day.
    The dog has a mat of fur behind his ear that no brush will fix.
    This photo is slightly too big for the frame.
    I'd like my beard a bit tidier before the interview.
    There's chewing gum stuck in my son's hair and that lock has to go.
    I'm making a collage and want just the pictures from these magazines.
    The gauze is too long for the wound on my arm.
    My split ends are getting out of control.
    I want felt stars and moons for the baby's mobile.
    The curtains drag on the floor, so ten centimetres of cloth must come off.
    This expired bank card should be in little pieces before I bin it.
    I need to follow the dotted line around the return slip.
    Our class needs fifty strips of coloured paper for a chain.
    The ghost costume is just a sheet so far and needs two eye holes.
    I want this old T-shirt in squares to use as rags.
    That scratchy label sewn into my collar has to go.
    I'd like to keep this article in my scrapbook without the rest of the page.
    The pompom is lumpy and I want it perfectly round.
    My passport pictures came on one sheet and I need them separately.
    The mayor is ready for the ribbon at the grand opening.
    I need a circle of cotton to patch the knee of these trousers.
    These insoles are one size too big for my shoes.
    I want a row of paper dolls to amuse my niece.
    The tassels on this scarf are all different lengths and I want them even.
    My bonsai has a few tiny shoots spoiling its shape.
    I'd like rounded corners on these laminated name badges.
    For origami, this rectangular sheet has to become a perfect square.
    The wig is too long for the character I'm playing.
    I'm quilting and need forty triangles out of this cloth.
    One eyebrow has a few long hairs sticking out.
    I need a smaller plaster from this long strip.
    The lace sticks out past the hem and I want it flush.
    I want to shape this craft paper precisely along the pencil marks.
    The party mask is drawn, but it's still part of the big sheet.
    I'd like to save one curl of the baby's hair as a keepsake.
    These printed tickets need separating with straight, clean edges.
    Trim my bangs.
    Cut out this picture.
    Use the shears on this cloth.
    I want to cut paper with the scissors.
    Time for a haircut.
    Clip the coupon for me.
    Cut along the dotted line.
    Show me the sharp end of the scissors.
    Snip the fabric here.
    Use the snips on these stems.
    Cut me a paper star.
    Trim the wrapping paper to size.
    Which part of the scissors does the cutting?
    Where does the paper go in the scissors?
    What part of the shears needs to be sharp?
    Which end of the scissors should children not touch?
    What bit of the scissors closes on the fabric?
    Where do the scissors actually snip?
    Which part of these scissors goes blunt over time?
    What part of the scissors goes through the ribbon?
    Where should I put the thread so the scissors can sever it?
    Which side of the scissors is dangerous?
    not the knife, something else for this ribbon
    No knives please, I just want this packet opened.
    I don't mean the finger loops, I mean where the scissors cut.
    um i wanna cut out this uh little drawing
    so my hair's like way too long at the back
    okay uh the sharp bits of the scissors
    hmm this cloth needs to be kinda shorter
    not the handles the other end of the shears
    I need this wrapping paper to match the size of the box.
    My bangs keep falling into my eyes when I read.
    I want the price tag off my new sweater.
    There's a loose thread dangling from my shirt cuff.
    I'd like this coupon out of the newspaper neatly.
    I need this ribbon in four equal lengths.
    We want paper snowflakes for the classroom windows.
    I'd like to turn these old jeans into shorts.
    My passport photos came printed together on one sheet.
    I need this fabric to follow the dress pattern exactly.
    I want a heart shape from this red card.
    My expired credit card should end up in little pieces.
    I've finished knitting, but the scarf is still attached to the ball.
    This gauze is much too long for my wrist.
    I want that magazine picture for my collage.
    My dog has a matted clump of fur behind his ear.
    I need to get rid of these split ends.
    The label inside my collar keeps scratching my neck.
    I'd like felt circles for my daughter's puppet eyes.
    These curtains are six inches too long for my window.
    I want paper strips to make a festive chain.
    I need this festival wristband off before work tomorrow.
    My son has chewing gum stuck in his hair.
    I'd like a fringe along the bottom of this T-shirt.
    I need eye holes in this paper mask.
    I want the white border gone from this photograph.
    My quilt needs forty matching squares of cotton.
    I have to separate the permission slip along the dotted line.
    I want these old towels turned into small rags.
    My mustache has grown right over my upper lip.
    I need triangles of cloth for the party bunting.
    This parchment has to fit my round cake tin.
    I want to save a lock of my baby's hair.
    My shoelaces are so long that I keep tripping.
    I need the tails of my embroidery floss gone.
    I'd like to keep just this article from today's paper.
    I want a row of paper dolls for my niece.
    The frayed edge on my scarf looks really untidy.
    I need this sheet of raffle tickets in singles.
    My pompom is wound, but the loops are still joined.
    I want a smaller piece of this adhesive bandage.
    I'd like the mayor to part the ribbon at noon.
    This elastic is twice what my waistband needs.
    I need big letters from construction paper for my poster.
    I want a patch from this denim scrap.
    My new socks are joined by a little plastic tie.
    I'd like this shelf liner to fit my drawer.
    I need the tip off this piping bag.
    I want star shapes from this sheet of foil.
    My doll's hair would look better as a bob.
    I need a yard of lace from this roll.
    I want the extra seam allowance gone before turning the collar.
    These balloon strings hang too low for my liking.
    I'd like this tissue paper turned into confetti.
- serves:
  - knife | grasp | handle | hold
  say: |
    I'm about to do the onions and want the tool safely in my hand first.
    Bring me what I need for the bread, and mind your fingers.
    I want to take the carving tool off the counter without getting hurt.
    The chef is waiting for her vegetable tool, and I'd like to pass it over safely.
    Now the melon is done, I want to carry that sharp thing to the sink.
    My palm needs somewhere comfortable to sit while I work through all these carrots.
    I'd like firm control in my hand so nothing slips when I do the squash.
    The steak utensil is on the floor and I want it back without bleeding.
    That sharp kitchen thing should go back in its wooden block, by its safe end.
    Where can my fingers go safely while I portion the roast?
    My hands are wet, so I want a secure purchase before filleting this fish.
    I'm laying the table and need to move the sharp cutlery without touching its edge.
    The toddler can reach the thing I used on the apples, so I want to move it.
    Fetch me something for portioning the birthday cake.
    I want to feel the weight of the chef's tool in my hand.
    There's butter all over the metal, and I want to take it by the clean end.
    Before starting on the pineapple, I want my fist wrapped around something safe.
    I need to get the cheese tool out of the drawer without a nick.
    Grandpa does the turkey every year, so let me bring him his tool.
    I'm teaching my son where his hand belongs when he prepares vegetables.
    We're packing for the picnic and I need to put the salami tool in the basket safely.
    I'd rather not touch the end that was in the raw chicken when I move it.
    I want the blunt end in my palm and the edge facing the tomatoes.
    The dishwasher is finished and I want to take out the sharpest cutlery unharmed.
    My wrist tires quickly, so I need a relaxed hand position for dicing.
    I'd like to have the fruit-peeling tool ready in my right hand.
    Someone left the bread tool teetering on the counter's edge, and I want to rescue it safely.
    I need to keep the kitchen tool steady in one hand while I hone its edge.
    Could you put something in my hand that I can do the potatoes with?
    I want to offer my guest the steak utensil with the safe side toward her.
    Something sharp is lying among the peelings and I'd like it out without injury.
    After the chillies, I only want to touch the end that stayed away from them.
    I'm going to wash the meat tool and need a safe place for my other hand.
    Let me get my fingers around the sushi tool before the rice cools.
    The tool for the ham belongs on the magnetic strip, and I'm taking it there.
    I want to carry the watermelon tool out to the garden, point down.
    It's my turn to prep the salad, so I'd like the sharp tool in my own hand.
    I need good leverage from my hand when pressing through this hard cheese.
    The bride and groom both need a hand on the cake tool for the photo.
    I want to withdraw the thing stuck in the pumpkin without hurting my fingers.
    Clearing up after dinner, I want to remove the serrated utensil safely.
    I'm nervous around sharp cookware and want to touch only the harmless end.
    My arthritis is bad today, so I need the thick end of the paring tool.
    Hand over the thing we use to spread jam, clean end first.
    I want to take the cleaving tool from the butcher's bench without an accident.
    Once I've finished the garlic, I'd like to put the tool away with all ten fingers intact.
    I need to raise the slicing tool off the board to wipe underneath.
    My flatmate wants the thing for her bagel, and I'll walk it over carefully.
    I want a steady hand on the tool while I make thin cucumber rounds.
    The lemons are at the bar, so the tool for them has to come with me.
    I'd like to check if the new kitchen slicer sits comfortably in my palm.
    Keep my skin well away from the edge while I move the vegetable chopper.
    I want to get the dinner utensil with the edge into my right hand, as etiquette says.
    Before the loaf cools, I'd like the long toothed tool brought over to me.
    I must shift that single long sharp thing without it slipping from my fingers.
    I'm ready to cook and want to take up the chef's main tool safely.
    My hand should stay behind the steel the whole time I work on the ribs.
    The whittling tool is on the log and I want it back in my hand.
    Help me get the sharp utensil out of the soapy water without a trip to hospital.
    I want to wield the kitchen tool confidently when the cabbage arrives.
    Dad asked for something to do the pie with, and I should hand it over properly.
    I need to move the mincing tool to the other counter safely.
    With greasy fingers, I'm looking for the least slippery spot on the brisket tool.
    I'd like to lay the sharp utensil beside each plate without smudging the steel.
    Pass me the knife.
    Hand me the bread knife, please.
    Grab the kitchen knife.
    Put the knife away.
    I want to hold the knife.
    Bring the cleaver over here.
    Get the knife off the table.
    Fetch the paring knife.
    Can I have the steak knife?
    Take the knife to the sink.
    Lift that knife carefully.
    Give me the carving knife.
    Move the knife away from the baby.
    I need a knife in my hand.
    Take the knife by its handle.
    Could you get me a butter knife?
    Hand me something to slice bread with.
    Which part of the knife do I hold to lift it safely?
    Where should my hand go on the knife?
    What part of a knife is safe to touch?
    How do I pick up this knife without getting cut?
    Which end of the knife do I offer to someone?
    Where do I grip the knife while chopping?
    What part of the knife gives me control over it?
    Where should a robot grasp a knife?
    Which bit of the knife is shaped for the palm?
    By which end should I carry the knife?
    What do my fingers wrap around on a chef's knife?
    Where do I take the knife to pull it from the block?
    uh can you pass me the um knife
    yeah just grab that knife for me
    so where do i like hold this knife
    um bring me the thing for the onions
    okay pick up the uh the bread knife
    hey could you er put that knife back
    Not the scissors, hand me the other sharp thing.
    I don't want to cut anything, just move the knife.
    not the blade the safe end of the knife
    Leave the fork and bring me the knife.
    No, not the spoon, pass me something for slicing cheese.
    I want a safe purchase before I start on the onions.
    I'm ready to begin carving, but my hand is still empty.
    I need my fingers well away from the edge while preparing carrots.
    The chef wants me armed and ready at the vegetable board.
    I'd like to get my hand in position for filleting.
    I've finished dicing and want to tidy up without getting hurt.
    I need to clear that sharp edge away before my toddler reaches the board.
    I want to refill the empty slot in the wooden block safely.
    My hand should be set before the roast arrives for carving.
    I'd like firm control before tackling this hard squash.
    I need to equip myself for an hour of vegetable prep.
    I want to pass Dad what he needs for the turkey safely.
    We're posing beside the wedding cake and need our hands in place.
    I want to feel the balance before I start mincing garlic.
    I need to take what I filleted with to the sink unharmed.
    I'm about to portion the loaf and need my right hand ready.
    I'd like to practice where my fingers go for julienning.
    My instructor wants to check my hand position before I dice.
    I need a secure fist before I take on the watermelon.
    I want to return everything to the magnetic strip without bleeding.
    The whetstone is soaked, so I need my hand in place.
    I'm next at the butcher's block and still empty-handed.
    I want to be ready in hand when the brisket comes out.
    I need to carry that keen edge across the kitchen safely.
    I'd like my fingers on the safe end before peeling apples.
    My wet hands mustn't slip once I begin on the pineapple.
    I want to test the heft before deboning this chicken.
    I have to get equipped before the birthday cake needs portioning.
    I'd like to bring Mum what she needs for the onions.
    I want a steady hand established before attempting sashimi.
    After the cheese course, I need to clear the board without nicking myself.
    I need to switch to my left hand before dicing more celery.
    I want my thumb settled properly before I start paring pears.
    My fork is in my left hand, but my right is empty.
    I'd like to get set for buttering without greasing my fingers.
    I need to move that edge off the counter before someone bleeds.
    I want to gear up for prepping the soup vegetables.
    The fish is on the board, so I should arm myself.
    I'd like to show my apprentice safe finger placement for mincing.
    I need to take charge of the carving, starting with my hand.
    I want my knuckles clear and my wrist steady for the cabbage.
    My sous-chef is waiting for me to hand over something for the shallots.
    I need to stow things safely now that the melon is portioned.
    I'd like a comfortable feel in my palm before quartering potatoes.
    I want to get ready for honing without touching the edge.
    I must retrieve what I carved with without hurting my fingers.
    I'm on salad prep today and need to get my hand equipped.
    I'd like to be poised over the baguette when guests arrive.
    I need good leverage in my fist before starting on the pumpkin.
    I want to slide that edge back into its sheath safely.
    My steak just arrived, and my right hand isn't ready yet.
    I need to fetch something for the tomatoes without nicking a finger.
    I want my hand safely behind the bolster before prep begins.
    I'm done with the ham and want the board cleared without injury.
    I'd like full command in my hand before jointing the duck.
- serves:
  - knife | grasp | handle | hold
  - scissors | grasp | handle | hold
  say: |
    I want to move that sharp tool without hurting myself.
    Bring me something for the tape on this box, safe end first.
    There's something sharp lying out, and I'd like to put it away before the children come.
    I need a safe place for my fingers while I work through this rope.
    Put something in my hand that will get me into this food packet.
    I'd like to carry the sharp thing across the room without touching its edge.
    My hand needs to be secure on the tool before I start on the herbs.
    I want to pass my friend something for dividing the pizza, without anyone getting hurt.
    I only want to touch the harmless end of that sharp object.
    A delivery has arrived, so fetch me a tool to get into it.
    I want steady control of the tool as I go through this cardboard.
    Whatever has the keen edge, I'd like it resting safely in my hand.
    Hand me something sharp.
    Get me something to cut with.
    Pick up the cutting tool.
    Where do I safely hold the sharp tool?
    um just pass me anything that cuts
- serves:
  - scissors | grasp | handle | hold
  say: |
    I want my thumb and fingers in place before I start on the wrapping paper.
    Bring me the thing for my fringe, with the points away from me.
    I'd like to pass the craft tool to a child safely.
    My fingers need somewhere to slip through so I can work on this fabric.
    The sewing is done and I want to put the sharp tool back in the basket unharmed.
    I need good control in my hand to follow this curvy line on the paper.
    The barber needs his tool, and I want to give it to him the polite way.
    I'm carrying the paper tool across the classroom and don't want an accident.
    Where does my thumb go when I'm doing paper snowflakes?
    I want the coupon tool in my hand before I go through the newspaper.
    That two-legged sharp thing is on the floor, and I want it up without getting hurt.
    I'd like a comfortable hand position for an afternoon of dressmaking.
    Fetch me what I need for making these jeans into shorts.
    I want to work the paper tool open and shut with one hand.
    My left-handed daughter needs to know where her fingers belong for craft time.
    There's glue on the metal, so I want to take the collage tool by its clean end.
    I need the hairdressing tool steady in my fingers because he keeps wriggling.
    Let me take the gift-wrapping tool out of the drawer without pricking myself.
    The tailor's tool is heavy and I want it secure in my hand.
    I'd like to hang the snipping tool back on its hook safely.
    The nurse wants the bandage tool and I should bring it over carefully.
    I want to squeeze with my fingers so that the two halves close on the cloth.
    Someone left the craft tool on the sofa and I'd like to remove it before anyone sits.
    Before grooming the dog, I want my fingers settled in the tool.
    I'm packing my pencil case and need to put the sharp paper tool in without a scratch.
    Could you put something in my hand for the scrapbook pictures?
    I want to test whether the rings on the sewing tool fit my big fingers.
    My colleague needs the office snipper, so I'll take it to her desk.
    For the grand opening, the mayor needs the ceremonial tool in her hand.
    I need to keep my fingers clear of both edges while I do the hem.
    I'd like to take the pointy craft tool out of the pen pot safely.
    Grandma's embroidery tool slid under the cushion and I want to retrieve it without a jab.
    My hand shakes, so I want a secure purchase before tidying my moustache.
    I want the plastic end of the paper tool in my hand, away from the metal.
    Art class is over and I'm collecting the sharp tools from the desks.
    I need to carry the fabric tool upstairs with its tips pointing down.
    Let me get my fingers through the quilting tool so I can begin.
    I'm showing the preschoolers how their hands should sit when making paper shapes.
    The florist asked for her snipping tool and I want to offer it safely.
    I want to feel in control of the tool when I do my partner's hair.
    After the paper chains, the tool has to go back on the high shelf without hurting me.
    I'd like the bonsai tool resting lightly between my thumb and finger.
    Get the pivoting sharp thing away from the baby, and watch your own fingers.
    I need a spot for my hand that won't blister after hours of felt shapes.
    While I wipe the sticky edges, my other hand needs a safe place on the craft tool.
    The presents are lined up, and all I'm missing is the paper tool in my hand.
    I want to lend my neighbour the dressmaking tool and hand it over the fence safely.
    My thumb is sore, so I'm after the padded end of the snipping tool.
    I'm about to do the passport photos and want the tool sitting properly in my fingers.
    I'd like to take the twin-edged tool off the desk without touching anything sharp.
    The stylist dropped her tool and I want to give it back without injury.
    I need to steer the tool by hand around this paper pattern.
    Bring over whatever I need for shortening the curtains.
    I want to put the first-aid snipper back in its kit, touching only the safe end.
    It's my turn with the craft tool, and I want it on my fingers the right way round.
    I wish I had the thing for split ends in my hand right now.
    Pass me the shears.
    Pick up the scissors, please.
    I want to hold the scissors.
    Grab the snips.
    Put the scissors back in the drawer.
    Fetch the kitchen shears.
    Can I borrow your scissors?
    Bring me a pair of scissors.
    Take the scissors off the table.
    Give me the sewing scissors.
    Carry the scissors over here.
    Move those shears out of the way.
    Get the scissors by the loops.
    Lift the scissors carefully.
    I need the scissors in my hand.
    Hand me something for a haircut.
    Tidy the craft scissors away.
    Which part of the scissors do I hold?
    Where do my fingers go on the scissors?
    What part of the shears is safe to grab?
    How should I pick up scissors without getting hurt?
    Which end of the scissors do I squeeze?
    What part of the scissors do I offer when passing them?
    Where does the thumb sit on a pair of scissors?
    Which bit of the scissors lets me open and close them?
    Where should a gripper take the scissors?
    What part of these scissors gives me control?
    Which side of the shears is made for the hand?
    By what part do I take the scissors off the hook?
    uh pass me the scissors would you
    um where do i put my fingers on these scissors
    can you like grab the uh the shears
    so yeah bring me the thing for cutting paper
    okay er just hold the scissors a sec
    hmm i need those scissors over here please
    Not the knife, pass me the other cutting tool.
    I'm not cutting yet, I only want to hold the scissors.
    not the sharp end the other end of the scissors
    Leave the pliers and hand me the shears.
    Don't bring a knife, bring something else for this string.
    I want my thumb and fingers in place before starting the paper craft.
    I'm about to do her bangs and need my hand ready.
    I'd like good finger control before following this dress pattern.
    I need to pass my classmate something for her collage safely.
    My hand is empty and the ribbon ceremony starts in a minute.
    I want to get equipped for an evening of gift wrapping.
    I'm teaching my preschooler where her thumb goes for paper shapes.
    I need to put things away safely after collecting my coupons.
    I'd like my fingers settled before I start on the snowflakes.
    My client is in the salon chair, so I should get equipped.
    I want to check the fit on my left hand before scrapbooking.
    I need to carry the sharp craft supplies with points facing down.
    I'd like to rehearse the thumb motion barbers use.
    The fabric is pinned, and now I need my hand set.
    I want a steady hand ready before tidying my mustache.
    I need to hand the tailor what he wants for the cloth.
    I'm done shortening ribbons and want to clear up without getting poked.
    I'd like to be ready in hand when Grandma finishes her seam.
    My fingers need a comfortable spot for hours of paper dolls.
    I want to get set for grooming the poodle's fringe.
    I need to take the sharp things off the children's craft table.
    I'd like to see if my big thumb fits before tailoring.
    I want my hand prepared before the nurse unrolls the gauze.
    I need control of both points before working near his ears.
    I'm getting ready for coupon day and my fingers are still free.
    I want to return my dressmaking gear to the basket without injury.
    I'd like to pose with the mayor just before the ribbon falls.
    My teacher says fingers go in position before we start on paper.
    I need to bring Mum something for that loose thread.
    I want my ring finger seated the way hairdressers do it.
    I'm about to shape felt and need proper thumb leverage.
    I'd like to feel how stiff the pivot is before crafting.
    I need to swap hands before continuing along the dotted line.
    I want to be equipped when the wrapping paper is rolled out.
    My quilting partner needs me to pass something over for her threads.
    I'd like my fingers safely placed before shortening these curtains.
    I have to pack up my barber kit without pricking myself.
    I want to get my hand ready for making paper chains.
    I need a secure feel around my thumb before tackling denim.
    I'm on standby for the yarn ends, but still empty-handed.
    I'd like to demonstrate safe carrying to my kindergarten art class.
    I want my fingers threaded through and ready for the bunting.
    I need to fetch something for these clothing tags without getting jabbed.
    My arthritic fingers need settling in before I start on the photos.
    I want to gear up for giving the kids a new hairstyle.
    I'd like one hand ready while the other stretches the ribbon.
    I need to hang my sewing gear back up after shaping the sleeves.
    I want to try the weight before starting on this silk.
    I'm preparing for collage hour and need my working hand equipped.
    I need my fingers clear of the crossing edges during craft time.
    I'd like to get into position for making paper silhouettes.
    I want to offer the stylist her gear without pointing it at her.
    My thumb slipped out, and I still have more paper stars to do.
    I need to be poised and ready once the hem is chalked.
    I want precise finger control before starting on the tiny stickers.
- serves:
  - scissors | grasp | handle | hold
  - knife | grasp | handle | hold
  say: |
    Bring me something for this loose thread, and mind the sharp end.
    I want a tool safely in my hand before I tackle this parcel string.
    My new shirt still has its tag, so fetch me something for it.
    I need my fingers somewhere safe while I shorten this ribbon.
    Put something in my hand for these zip ties.
    I'd like a steady hand on the tool when I deal with this stiff plastic packaging.
    The garden twine is ready, and I want to carry the sharp tool out there safely.
    My sister needs something for the yarn and I want to pass it without hurting her.
    I want to take the letter-opening tool off the desk by its harmless end.
    Before doing the flower stalks, I'd like the tool secure in my palm.
    The packing is finished, and I want to put the sharp tape tool away without a scratch.
    I need something in my hand for this tangled fishing line.
    I'm after a slip-free place for my hand while I get into this bag of rice.
    Could you bring over a tool for the balloon strings, blunt end toward me?
    Pass me something to cut this string with.
    Fetch something to snip the label off.
    uh hand me something for this tape
- serves:
  - fork | use | tines | pierce
  say: |
    I want to get that olive onto something pointy so it stops rolling away.
    The potatoes need a few little holes before they go in the microwave.
    I'd like a piece of steak to stay put on the way to my mouth.
    This pastry will puff up unless the base is covered in tiny holes.
    The last pickle is at the bottom of the jar and I want it on a point.
    I need to check whether the boiled potatoes are soft in the middle.
    These sausages will burst unless the steam has some way out.
    I want several salad leaves stacked up for a single bite.
    The film on my ready meal has to be vented in a few places.
    That cherry tomato keeps skidding around and I want to pin it down.
    I'd love to twirl this spaghetti into a neat little nest.
    The roast keeps sliding, so I need something sunk into it while I carve.
    I want a cube of bread fixed firmly enough to survive the fondue.
    My shortbread should have those traditional rows of dots.
    The syrup will only soak into this cake if there are lots of small holes.
    I'd like to get the points into a chunk of melon and eat it.
    The marinade needs tiny channels to get deep into the chicken.
    I want to see if the fish flakes apart in the centre.
    This slow-cooked pork is ready to be teased into shreds.
    A strawberry has to stay on the end while I dunk it in chocolate.
    I need something that will sink into this slippery mushroom.
    The pie crust needs a pattern of little ridges around the rim.
    Let me break the skin of the eggplant in a few spots before roasting.
    I want three pieces of penne lined up on the points at once.
    That dumpling is too slippery for chopsticks, so I'll go straight into it.
    I'm hoping to snag one slice of ham from the platter.
    The yolk is still whole and I want to pop it over my toast.
    I'd like to find out if the broccoli stems are tender yet.
    My waffle piece should stay stuck on while I swirl it in syrup.
    The pizza dough keeps bubbling, so it needs docking all over.
    I want the meatball secured on something spiky so it can't fall on my shirt.
    Four little holes in a row is exactly what each cracker needs.
    I need to fish a peach half out of the tin and leave the syrup behind.
    The mussel is tucked in its shell and I want to hook it out.
    I want to find out whether the juices run clear inside this drumstick.
    A marshmallow needs to stay fixed on something while I toast it.
    I'm trying to catch a grape on my plate by going right through its skin.
    The plums should each have a few holes before they go into the gin.
    I'd like the pointed end to go into a cube of cheese.
    This hot beetroot has to be pinned in place while I skin it.
    I want to rake the spaghetti squash into strands.
    The peanut butter cookies need their crisscross marks.
    Those green beans keep escaping, and I want a few impaled at once.
    I'd like to anchor a shrimp so that I can dip it in the sauce.
    The hot dog is bobbing in boiling water and I want to jab it out.
    I need to let the steam out of this sweet potato without splitting it.
    I want the lettuce and a crouton to stick on together for one mouthful.
    My baked apples will explode if their skins stay unbroken.
    Is the middle of the brownie still wet? I want to probe it.
    I need several small points to go into the duck skin so the fat renders.
    The pineapple chunks are sticky and I want one stuck on the end of a utensil.
    I want to press into a piece of sausage so it comes up off the plate.
    Something has to dig into this tofu cube without crushing it.
    I'd like my noodles wound around something so they don't slither off.
    That roast carrot looks perfect, and I want to stick something in it and taste.
    The foil over the dish needs a scattering of small vents.
    I want each bite of pancake to cling on through all three layers.
    A slice of kiwi keeps sliding off, so I need points that go into it.
    I'm going to test the pumpkin by seeing how easily something slides in.
    The lemon needs holes all over before it goes inside the chicken.
    I want to nab a piece of fruit from the salad without the juice.
    The gnocchi should have little grooves for the sauce.
    I need the cutlet pinned to the plate so it stops moving.
    I'd like to secure a bite of meat on the tip of my utensil.
    The cocktail onions are tiny and I want to get right through one.
    My flatbread should be dotted with holes so it stays flat in the pan.
    There's one ravioli left and I mean to harpoon it.
    I want to get a chip off the plate by sinking something into it.
    The scallop is seared, and I want it on the points for a taste.
    This asparagus should be done, but I want to feel how much it resists inside.
    I'd like a wedge of cucumber to stay on firmly as I dip it.
    The rice needs fluffing with something that has gaps between its points.
    Spear that olive.
    Prick the potatoes.
    Stab a piece of chicken for me.
    Poke holes in the pastry.
    Stick the fork in the sausage.
    Pierce the film lid.
    I want to skewer a tomato with the fork.
    Twirl the pasta.
    Show me the prongs.
    Jab that pickle.
    Test the potatoes with a fork.
    Get a bit of steak on the fork.
    Mash the banana with the fork.
    Use the fork to pin the meat down.
    Time to dock the dough.
    Find the pointy end of the fork.
    Puncture the sausage skins.
    Fork up some salad.
    Which part of the fork goes into the food?
    What part of a fork does the piercing?
    Where is the fork pointy?
    Which end of the fork goes in my mouth?
    What bit of the fork makes holes in pastry?
    Where does spaghetti wind around the fork?
    Which part of the fork keeps a piece of meat on it?
    What part of the fork could poke someone?
    How does a fork spear a vegetable, with which part?
    Which side of the fork do I press into the potato?
    Where on the fork does the food sit?
    What part of the dessert fork sinks into the cake?
    um i wanna stab this uh piece of melon
    so like poke some holes in the potato
    uh the pointy bits on the fork
    okay i need to er spear one of those olives
    hmm can you prick the sausages real quick
    yeah i just wanna get this meatball on the end you know
    Not the spoon, I need to spear it.
    I don't want it sliced, just pricked all over.
    not the handle the end of the fork that goes in the food
    No scooping, I want to stab the fruit.
    Forget the knife, something else for poking this potato.
    I'm not asking where to hold the fork, but where it pierces.
    I want to get this piece of steak to my mouth.
    These olives keep rolling away from me on the plate.
    I need steam vents in this potato before microwaving it.
    My pie crust will puff up unless it has little holes.
    I'd like one pickle from the jar without wet fingers.
    I want to check whether the boiled potatoes are tender.
    That cherry tomato keeps escaping around my salad bowl.
    I'd like to eat these melon cubes without getting sticky.
    I need the sausage to stay still on my plate.
    I want rows of tiny dots across my shortbread.
    My ready meal says the film needs several small holes.
    I'd like to dunk this bread cube in the fondue.
    I want one of those meatballs from the platter.
    I need the marinade to soak deep into this chicken.
    I'd like a mouthful of lettuce without touching the dressing.
    These ravioli are too slippery for me to eat with chopsticks.
    I want the syrup to sink right into my sponge cake.
    I need to stop these sausages bursting in the pan.
    I'd like to dip a strawberry in chocolate without mess.
    I want that last roast potato, but it's too hot to touch.
    My broccoli keeps falling off my spoon at dinner.
    I need to see if the chicken juices run clear.
    I'd like a bite of these syrupy pancakes.
    I want to get a peach half out of the tin.
    I need to move this ham onto my plate politely.
    I'd like to taste one piece of penne from the pot.
    I want the yolk to run over my toast.
    My eggplant needs holes all over before it roasts.
    I'd like to eat these gravy-covered fries with clean hands.
    I need this shrimp to stay on until it reaches my mouth.
    I want to find out if the beets are soft inside.
    My pizza base bubbles up unless I dock it first.
    I'd like to snag a mushroom from my partner's plate.
    I want to coax this mussel out of its shell.
    I need the roast pinned in place while Dad carves.
    I'd like to eat my waffle one square at a time.
    I want a cube of feta out of the brine.
    These gnocchi keep sliding around whenever I chase them.
    I need air holes in my cracker dough before baking.
    I'd like to sample a chunk of that grilled pineapple.
    I want to feed Grandma a bite of chicken.
    I need to turn this hot dog over without burning myself.
    I'd like to get a sardine out in one piece.
    I want several green beans in a single mouthful.
    My dumpling keeps slipping back into the sauce.
    I need to know if the squash has softened through.
    I'd like to eat this buttery asparagus without using fingers.
    I want a crouton and some chicken in the same bite.
    I need to fish an artichoke heart from the oil.
    I'd like to bring this scallop to my lips neatly.
    I want the brandy to seep into my fruitcake.
    My sweet potato might explode unless the steam can escape.
    I'd like to swirl this tofu cube through the sauce.
    I want to nab that Brussels sprout before it rolls off.
    I need to get these kiwi chunks from bowl to mouth.
- serves:
  - fork | grasp | handle | hold
  say: |
    My salad has arrived and I'd like the right utensil in my hand.
    I want to take the pronged utensil without touching the end that goes in my mouth.
    Bring me something to eat this spaghetti with.
    My fingers need a comfortable place to rest while I twirl noodles.
    I'm setting the table and want to place the left-hand cutlery hygienically.
    The pointy eating utensil fell on the floor and I'd like to get it without being poked.
    I need a steady left hand on my utensil while the right one saws the steak.
    There's sauce all over the points, so I want the clean end between my fingers.
    My guest has nothing to eat her pasta with, and I'd like to pass her something.
    I'm teaching my toddler where his fingers go on the spiky utensil.
    I want to carry the used salad utensil to the sink without getting dressing on me.
    The dishwasher basket is full of spikes, and I want one out by its smooth end.
    I'd like to keep my hand far from the hot cheese when I dip the bread.
    Dinner is served, so let me get the pronged cutlery into my hand.
    My hand trembles, so I need a secure purchase on the utensil for these meatballs.
    Could you put something in my hand for eating these chips without greasy fingers?
    I want to roll the utensil between my thumb and finger to wind the linguine.
    The four-pointed thing belongs in the cutlery drawer and I'm putting it back.
    I'd like to offer Grandma her salad utensil with the points facing away.
    I need firm control from my hand while I prick all these potatoes.
    At this formal dinner I want my left hand placed correctly on the cutlery.
    Someone else ate from those points, so I'll only touch the other end.
    Fetch me what I need for eating the fruit chunks one by one.
    I want to take the utensil that's standing in the roast without burning myself.
    The waiter should bring a clean pronged utensil, touching only the proper end.
    I'm packing lunch and need to pop the salad utensil in my bag.
    I'd like my index finger resting along the utensil as I eat my schnitzel.
    The baby is reaching for the spiky cutlery and I want to take it away.
    I need the long smooth end in my palm to press down on the pastry.
    While I scrub egg from between the points, my other hand needs a place.
    I want to feel how well the new pronged silverware balances in my hand.
    My waffles are getting cold and I have no utensil in my hand.
    I'd like to raise the speared bite to my mouth with my fingers staying clean.
    To feed my father his chicken, I need the utensil steady in my fingers.
    The pickle utensil is stuck in the jar, and I want it out without wet fingers.
    I'm clearing plates and want to collect the pronged cutlery by the unsoiled end.
    After polishing, I want to move the spiky silverware without fingerprints on its tips.
    Let me have something in my hand for the Caesar salad.
    I want to switch the pronged utensil from my left hand to my right.
    My wrist is in a brace, so I need the easiest place to take the pasta utensil.
    We're eating outside, and I have to carry the pointy cutlery to the patio.
    I'd like my hand well back from the spitting pan as I turn the sausages with the pronged tool.
    A friend wants a taste of my ravioli, so I'll hand her my utensil.
    I need to get the spiky utensil off the napkin and into my fingers.
    Chopsticks defeat me, so please bring the Western alternative.
    I want my fist around the utensil so I can shred the pork with some force.
    The little three-pointed dessert utensil is what I want between my fingers.
    I'm left-handed and want to find a natural finger position for eating salad.
    There's a pointy piece of cutlery on the chair and I want to remove it safely.
    I don't want to get jabbed when I take my eating utensil from the caddy.
    The buffet line is moving and I still need to take something for the coleslaw and ham.
    I'd like to lay the pronged utensil across my plate now that I've finished.
    My fingers are oily, so I need a slip-free spot on the spaghetti utensil.
    The child at the next table dropped her spiky utensil, and I want to return it.
    I want a relaxed hand on the utensil while I pin the turkey for carving.
    Before the lasagne cools, get the pronged thing into my hand.
    I need to move the eating tool with the points from the counter to the tray.
    For the oysters, I'd like the tiny pronged utensil between my thumb and finger.
    I want to keep germs off the points as I give out the cutlery.
    My nails are freshly painted, so I'll take the salad utensil by its far end.
    I'd like to get the utensil out of the noodle box without touching the noodles.
    Help me close my fingers around the thing I spear my vegetables with.
    I'm drying the dishes and want to take the spiky one from the rack.
    The steak is already in bites, so I just need the other utensil in my hand.
    I want good leverage from my palm when pressing the points into the squash.
    Room service forgot the utensil for my salad, so would you bring one?
    I want to wield my dinner utensil neatly, with the points turned down.
    The fondue utensil is hot at the tip, so I want the cool end.
    Pass me the fork.
    Hand me a fork, please.
    I want to hold the fork.
    Grab a salad fork.
    Put the fork in the drawer.
    Can I get a clean fork?
    Bring the dessert fork here.
    Take the fork off my plate.
    Fetch a fork for our guest.
    Lift the fork.
    Give me that dinner fork.
    Move the fork to the left.
    Take this fork to the sink.
    I dropped my fork, get it for me.
    Hold the carving fork steady.
    Get me something to spear olives with.
    Which part of the fork do I hold?
    Where do my fingers go on a fork?
    What end of the fork should I touch when laying the table?
    How do I pick up a fork without poking myself?
    Which part of the fork stays clean during a meal?
    Where should I grip the fork while eating?
    What part of the fork rests in the hand?
    Which end of the fork do I offer to a guest?
    Where should a robot grab the fork?
    What bit of the fork do I turn with my fingers?
    By which part do I carry a fork?
    Which part of this fork gives me control of it?
    uh could you pass me a fork
    um where do i like hold the fork
    yeah grab that fork over there
    so i need the uh the fork in my hand
    er bring me the pointy one for my salad
    okay just um put the fork away
    Not the spoon, hand me the one with prongs.
    Leave the knife and pass the fork.
    not the prongs the other end of the fork
    I don't want to stab anything, just pick the fork up.
    No, not the knife, give me the other one for my steak.
    My spaghetti has arrived and my hand is still empty.
    I want my fingers in position before starting on the salad.
    I'd like to get ready for twirling my linguine.
    My knife is in my right hand, but my left is empty.
    I need to finish setting the left side of each plate.
    I'm teaching my son where his fingers go for eating pasta.
    I want to be poised when the cheesecake is served.
    I'd like proper control before chasing those olives around.
    I need to pass my guest something for her salad hygienically.
    I want to switch hands after portioning my steak, American style.
    My shaky fingers need a secure purchase before I try the ravioli.
    I'd like my left hand ready for a formal dinner.
    I need to clear my place without touching the saucy end.
    I want to get equipped before the meatballs go cold.
    I'm about to beat an egg and need my hand ready.
    I'd like to practice continental table manners with my left hand.
    I need to give Grandpa something to eat his pie with.
    I want my index finger placed correctly for the fish course.
    I'm in the pasta buffet line with nothing to eat with.
    I'd like to be ready in hand for the first bite of omelette.
    I need to put things away after salad without poking my fingers.
    I want a comfortable feel in my fingers before eating these waffles.
    My daughter needs her fist guided into place for her macaroni.
    I'd like to get set for fluffing the couscous.
    I need a firm purchase before I start mashing this banana.
    I want my hand prepared for crimping the pie edge.
    I'm ready for the fruit salad, except that I'm empty-handed.
    I need to retrieve what I dropped while eating my lasagna.
    I'd like to lay out the salad setting without touching the eating end.
    I want to feel the weight of our new silver before the salad.
    My etiquette coach wants to see my left hand's position.
    I need to bring something along for my lunchtime noodles.
    I'd like my fingers far from the sauce while I twirl.
    I want to be armed and ready when the pancakes land.
    I need to hand the waiter what I ate my steak with.
    I'm practicing my finger placement for eating salad after wrist surgery.
    I'd like to take up my eating position for the roast dinner.
    I want steady fingers before I go after that pickle.
    I need to pack something for eating my potato salad.
    My left hand should be ready to steady the steak.
    I'd like to offer my date something for sharing the cake.
    I want to get my hand set before the fondue bubbles.
    I need to load the dishwasher after pasta without getting pricked.
    I'm about to shred pork and need my other hand equipped.
    I'd like a pencil-style finger position for eating my quiche.
    I want to resume my carbonara now that the call is over.
    I need to move what's left of my plate over to the right.
    Grace is finished, so I can get equipped for my salad.
    I'd like enough wrist control to wind up this tagliatelle.
    I want to get ready to dock the pastry.
    I need to place something beside each guest's slice of tart.
    My greasy fingers need a better purchase before the next sausage bite.
    I'd like to look ready when the Caesar salad comes.
    I want my hand on the clean end before eating these beets.
    I need to fetch my toddler something for her melon cubes.
- serves:
  - fork | grasp | handle | hold
  - spoon | grasp | handle | hold
  say: |
    I'd like a utensil in my hand so I don't eat this rice with my fingers.
    Bring me something to eat my cake with.
    I want to take my eating utensil by the end that stays out of the food.
    The scrambled eggs are ready and my hand is still empty.
    My friend has no cutlery for her macaroni, so I'd like to pass her some.
    I need a comfortable place for my fingers while I eat the mashed potatoes.
    Fetch me a utensil for this risotto, and don't touch the eating end.
    I want something in my hand for beating these two eggs.
    Hand me something to eat with.
    Pass me some cutlery for the pie.
    um can i get like a utensil for my curry
- serves:
  - spoon | use | bowl | contain
  say: |
    I want just one mouthful of this soup to check the seasoning.
    A little heap of sugar has to get from the jar to my tea.
    The cough syrup needs somewhere to sit on its way to my mouth.
    I'd like some milk along with the cereal in every bite.
    The baby is ready for a tiny dollop of puree.
    I need about five millilitres of vanilla for the batter.
    That last bit of yogurt at the bottom is too good to waste.
    I want a small pool of broth to blow on before I sip it.
    These peas roll off everything flat, so I need a little hollow.
    A drizzle of honey should reach my porridge without dripping on the table.
    The melted ice cream is the best bit and I want it all.
    I'd like to skim the foam off the top of my cocoa.
    I want to bring the pan juices up over the fish, a little at a time.
    The egg needs a little cradle as it goes into the boiling water.
    I need a level measure of baking powder.
    Scoop up some soup.
    Give me a spoonful of jam.
    Fill the teaspoon with medicine.
    Time to spoon out the pudding.
    Which part of the spoon holds the liquid?
    Where does the sugar sit on a spoon?
    What end of the spoon goes in my mouth?
    um i wanna scoop a bit of that uh sauce
    Not the fork, the broth would run straight through.
    not the handle the round end of the spoon
    I want to eat this soup without slurping from the rim.
    I need to take five milliliters of cough syrup.
    My tea needs just a little sugar from the jar.
    I would like to taste the broth before adding salt.
    The baby is ready for my next mouthful of puree.
    My cereal is getting soggy and a fork is useless.
    I want to get the last of this yogurt out.
    I would like to drizzle a bit of honey on my porridge.
    These peas keep rolling off my fork.
    I am about to enjoy a tub of ice cream.
    The recipe calls for a small measure of vanilla extract.
    I want to eat my soft-boiled egg from its shell.
    I need to feed my sick mother a little broth at a time.
    My custard is too runny to eat with fingers.
- serves:
  - spoon | grasp | handle | hold
  say: |
    My soup is here and I'd like the right utensil in my hand.
    I want to stir my tea while keeping my fingers out of it.
    Bring me something to eat my cereal with.
    The round end is covered in honey, so I want the clean end.
    I need a steady hand on the utensil so the medicine doesn't spill.
    My toddler is learning where her fingers go when she eats yogurt.
    I'd like to take the stirrer out of the hot coffee without scalding myself.
    Our guest has ice cream but no utensil, so let me pass him one.
    I want to carry the porridge utensil to the sink without sticky fingers.
    Feeding the baby is easier when the little utensil sits well in my hand.
    The broth utensil goes back in the drawer, touched only by its slim end.
    I'd like my hand far from the bubbling sauce while I stir.
    Fetch me what I need for the sugar.
    I want a secure purchase on the scooping utensil because this gelato is rock hard.
    My fingers need somewhere to rest while I sip my chowder.
    Pass me the spoon.
    Grab a teaspoon.
    Pick up the tablespoon.
    Put the spoon away.
    Which part of the spoon do I hold?
    Where do my fingers go on a soup spoon?
    What end of the spoon stays dry when I stir?
    uh hand me a spoon would you
    Not the fork, bring me something for soup.
    um not the scoopy end the other end of the spoon
- serves:
  - cutting board | place | whole | support
  say: |
    I don't want to scratch the countertop while I do the onions.
    The raw chicken needs a clean, flat place to lie while I portion it.
    I need something firm under this loaf before I slice it.
    Beetroot juice will stain the table unless there's something underneath.
    Where can I lay the carrots out for dicing?
    My knife goes blunt on the granite, so I want a kinder surface.
    I'd like a steady base for mincing these herbs.
    The roast needs somewhere to rest while it's carved.
    I want to arrange the cheeses on something wooden where guests can slice them.
    This watermelon needs a stable spot before I split it.
    Filleting a fish straight on the worktop would be a mess.
    I need a surface that can take a few hard whacks from a cleaver.
    The tomatoes should sit on something I can carry to the pan once they're diced.
    My landlord would be furious about knife marks on the counter.
    I want a flat work area for preparing the vegetables.
    Put the onion on the chopping board.
    I need the cutting board.
    Find me something to chop on.
    Lay the bread on the breadboard.
    Where on the cutting board does the food go?
    What part of the chopping block takes the knife?
    Which area of the cutting board bears the meat?
    um i need something to like chop these on
    uh where's the chopping board
    Not on the counter, slice it on something made for that.
- serves:
  - pliers | use | jaws | grip
  say: |
    This bent nail has to come out of the plank and my fingers aren't strong enough.
    I want a tight right-angle bend in this stiff wire.
    The little nut keeps spinning and I need it kept still.
    A staple is buried in the upholstery and I want it out.
    I need to close the tiny ring on my necklace.
    The fish hook is lodged deep and I can't get any purchase on it.
    These two copper wires should be twisted tightly together.
    Half a key is sticking out of the lock and it has to come out.
    I want this connector squashed firmly onto the cable.
    That metal piece is too hot for fingers but must stay still while I solder.
    The split pin won't budge from the axle.
    My zip slider has spread and needs pressing back together.
    The screw head is stripped, so I need to turn it from the outside.
    I want to tug the pin bones out of this salmon.
    The needle is stuck halfway through thick leather.
    Clamp this wire.
    Pull the nail with the pliers.
    Pinch the tab flat with the pincers.
    Crimp this terminal.
    Which part of the pliers grabs the bolt?
    Where does the wire go in the pliers?
    What end of the pliers bites down?
    um i need to like clamp onto this little nut
    Don't cut the wire, just bend it.
    not the handles the business end of the pliers
- serves:
  - pliers | grasp | handle | hold
  say: |
    I want the wire-bending tool in my hand before I climb the ladder.
    Bring me something for pulling out these nails.
    My palm needs a comfortable place to squeeze while I crimp.
    I'd like to touch only the insulated end while working on the wiring.
    The electrician wants his pinching tool and I'll pass it up to him.
    I need to put the nail-pulling tool back in the toolbox without nipping my skin.
    My hands are oily, so I want the rubbery end of the clamping tool.
    Where do my fingers go for the most leverage on this stubborn nut?
    I want to carry the jewellery-bending tool to my workbench.
    The fence wire is waiting, and I need the tool secure in my fist.
    I'd like to open and close the pinching tool with one hand.
    Fetch me what I need to get this hook out of the fish.
    The tips are hot from soldering, so I'll take the tool by the cool end.
    I want steady control from my hand while twisting these wires.
    That staple-pulling tool is on the floor and I'd like it back in my hand.
    Pass me the pliers.
    Grab the needle-nose pliers.
    Hand over the pincers.
    Put the pliers away.
    Which part of the pliers do I squeeze?
    Where should I hold the pliers?
    What part of the pliers goes in my palm?
    uh can you get me the um pliers
    Not the scissors, hand me the tool for bending wire.
    not the jaws the other end of the pliers
- serves:
  - shovel | use | blade | contain
  say: |
    I need a hole deep enough for this apple sapling.
    The driveway is buried in snow and I have to get the car out.
    All this sand has to end up in the wheelbarrow.
    I want the soil in the vegetable bed turned over before spring.
    The potatoes are ready but they're still underground.
    We need a trench to lead the rainwater away from the tent.
    That heap of gravel should be spread along the path, a load at a time.
    I'd like to bury our time capsule in the garden.
    The fence post has to go half a metre into the ground.
    I want to get under this shrub's roots and move it.
    My wheels are sunk in mud and it needs clearing away.
    The kids want a moat around their giant sandcastle.
    I need a good load of earth to smother the campfire.
    The compost must get from the pile onto the roses.
    Something has to bite into this hard clay.
    Dig a hole here.
    Scoop up the dirt with the spade.
    Shovel the snow.
    Time to dig the garden.
    Which part of the shovel goes into the ground?
    What part of the spade carries the soil?
    Where does the snow sit on the shovel?
    um i gotta dig like a little trench
    not the handle the end of the spade that digs
    I don't want to use my hands to move all this earth.
- serves:
  - shovel | grasp | handle | grip
  say: |
    I want the digging tool firmly in both hands before I start the trench.
    Bring me something for the snow on the driveway.
    The bottom is caked in mud, so I'll take the garden tool by its clean end.
    I'd like to avoid blisters while I turn over the whole allotment.
    My hands need a good position for levering out this root.
    The tree is planted and I want to carry the tool back to the shed.
    My neighbour needs the earth-moving tool, so I'll pass it over the fence.
    I want to pull the tool out of the sand pile where it's standing.
    With these thick gloves, I need a secure place for my hands while clearing snow.
    I'd like to keep the tool from twisting in my hands when it's loaded with gravel.
    The digging tool fell across the path and I want to stand it up again.
    Where should my hands go to spare my back while moving soil?
    Fetch me what I need for making a post hole.
    I want to swing the digging tool onto my shoulder and head to the field.
    It's my turn at the hole, so let me have the tool.
    Pass me the spade.
    Pick up the shovel.
    Grab the snow shovel.
    Put the spade in the shed.
    Which part of the shovel do I hold?
    Where do my hands go on a spade?
    By what part should I carry the shovel?
    uh hand me that shovel there
    I'm not digging, just move the spade.
    um not the metal end the top of the shovel
- serves:
  - electric iron | grasp | handle | hold
  say: |
    My shirt is full of creases and I want to guide the hot appliance over it safely.
    I need to move the clothes-smoothing appliance without burning my fingers.
    The laundry is done, so the heavy steaming thing can go back in the cupboard.
    Where can my hand go while I get the wrinkles out of these trousers?
    I'd like steady control as I glide around the buttons on this blouse.
    The hot plate is face down on my dress and I must get it off quickly.
    Bring me what I need to make this tablecloth smooth.
    I want to stand the steaming appliance on its heel without touching the metal.
    There's an interview in an hour and my suit is all crumpled.
    I need to bear down with my hand to get a sharp pleat.
    The toddler is near the hot laundry appliance, so I'll carry it away.
    I'd like to tilt the steamer for my shirts while I top up its water.
    My hand should stay cool while I flatten these quilt seams.
    I want to pass the wrinkle remover to my roommate safely.
    This patch needs heat to stick, and I want the appliance secure in my hand.
    Pass me the iron.
    Pick up the steam iron.
    Time to iron my shirts.
    Put the clothes iron away.
    Which part of the iron is safe to hold?
    Where do I grab the electric iron when it's hot?
    What part of the iron do I steer it by?
    um can you like lift the iron off my shirt
    uh i need to press these pants
    Not the hot side, show me where to take the iron.
- serves:
  - towel | grasp | whole | swipe
  say: |
    My hands are dripping wet after washing up.
    I've spilled juice all over the counter and want it gone.
    I just stepped out of the shower and I'm soaked.
    Sweat is running into my eyes after that workout.
    The mirror is so fogged that I can't see myself.
    These plates are still wet and I want to put them away.
    The dog has come in from the rain with muddy paws.
    I need something soft and absorbent for my face.
    There's a puddle by the sink and somebody might slip.
    My hair is dripping down my back.
    The baby has porridge all over her chin.
    I'd like the table free of crumbs and coffee rings.
    Condensation is running down the window again.
    The kids are out of the pool, wet and shivering.
    I want the water spots off these glasses before the guests come.
    Pass me the towel.
    Wipe the table.
    Dry your hands.
    Mop that up with the dishcloth.
    What part of the towel soaks up the water?
    Where on the towel do I dry my hands?
    Which bit of the tea towel do I wipe with?
    oops uh i spilled some water here
    um got anything to like dry off with
    Not my sleeve, I need something proper to wipe this with.
- serves:
  - cup | grasp | handle | grip
  - water bottle | grasp | body | hold
  - soda bottle | grasp | body | hold
  - juice bottle | grasp | body | hold
  - wine glass | grasp | stem | hold
  - faucet | turn on | handle | twist
  - drink | grasp | body | drink
  - drinkware | grasp | body | drink
  say: |
    I want to drink water
    so thirsty right now
    I'd like some water
    Water, please.
    I need a drink of water.
    Can I have something to drink?
    My throat is dry after all that talking and a little water would help.
    These pills won't go down without a sip of water.
    The doctor keeps telling me to stay hydrated, so I should drink something now.
    That curry was so spicy, I have to drink some water.
    I just woke up and my mouth feels like sand.
    Time for a drink.
    I haven't had any water since breakfast.
    um could i like get some water to drink
    yeah so i'm uh really thirsty
    Help me drink some water.
    A few sips of water might stop these hiccups.
- serves:
  - cup | grasp | handle | grip
  - cup | grasp | body | grasp
  - travel mug | grasp | body | drink
  say: |
    I want to drink coffee
    I want some tea.
    Coffee, please.
    I'd love an espresso.
    I need caffeine.
    Time for tea!
    I feel like having a cappuccino.
    Let me drink my latte.
    I would like to enjoy my morning coffee while reading the news.
    A sip of chamomile before bed would calm me down.
    I can barely keep my eyes open, so a strong black coffee is in order.
    Nothing beats sipping hot chocolate on a snowy evening.
    After a heavy dinner I always have a quick espresso.
    My green tea has finished steeping and I'm ready to taste it.
    I want to sip my americano slowly before the meeting begins.
    Some warm milk would help me fall asleep.
    It's four o'clock and I fancy a bit of Earl Grey.
    I'd better finish my flat white before it goes cold.
    With this sore throat, a few sips of honey and lemon sound wonderful.
    I'm craving a hot drink.
    Let's sit down and chat over a chai.
    This croissant would go so well with a mouthful of mocha.
    uh i wanna drink my coffee now
    hmm some tea would be nice i guess
    okay so like an espresso please
    I'd like to take a break and enjoy a warm beverage.
    I want to drink an espresso to wake myself up.
- serves:
  - cup | grasp | handle | grip
  say: |
    I want to lift my steaming coffee without burning my fingers.
    The tea is scalding, so I need a cool place to put my fingers.
    Let me hook a finger through and bring the cocoa to my lips.
    I'd like to carry my hot latte to the desk without touching the heated ceramic.
    The sides are far too hot to touch, but I still want a sip.
    I want to raise my tea daintily with my pinky out.
    With just two fingers I'd like to lift my espresso off the saucer.
    My broth came straight from the microwave and I'd hate to scorch my palm while sipping.
    I need a safe way to bring this piping hot drink to my mouth.
    Grandma taught me to take afternoon tea with only a thumb and forefinger.
    I'd like to sip comfortably with one hand while keeping my skin away from the heat.
    Slipping my fingers through the loop would keep my coffee steady as I walk.
    I want to pass my guest her boiling tea without either of us getting hurt.
    There are three coffees to carry, so I'll have to loop my fingers through them.
    My skin is sensitive to heat and this cider is steaming.
    I need to move my freshly brewed coffee away from the keyboard without getting scalded.
    Between pages I like to raise my oolong for a little sip.
    I want a comfortable, controlled way to tilt my hot tea toward my mouth.
    The barista just set down my macchiato and I'm going to lift it the proper way.
    I want to keep my knuckles clear of the hot porcelain while I drink.
    Last time I burned my hand on my cocoa, so I'll be more careful lifting it.
    I would like to enjoy my hot beverage without feeling the heat on my hand.
    One finger curled through the side is all I need for my ristretto.
    I'm taking my morning brew out to the porch and it's still too hot to cradle.
    Now that my tea is finished, I'd like to hang it on the hook by its little loop.
    I need to steady my hot coffee from the side while I stir the sugar in.
    I'd like to lift my matcha from its saucer gracefully in front of the in-laws.
    While typing with one hand, I'd like to sneak a sip of very hot coffee.
    My fingers need somewhere secure and cool while I blow on my tea.
    Bringing Dad his hot toddy in bed shouldn't cost me a blister.
    I want to take my drink from under the espresso machine without a burn.
    This peppermint infusion is close to boiling and I have to get it across the room.
    I prefer to keep my palm off the china when I'm sipping something hot.
    I want to savour my cappuccino the way they do at an Italian cafe.
    The enamel gets blazing hot at the campfire, yet I want my coffee.
    I'm looking for an easy way to raise my tea for a sip without spilling or scalding.
    Grab the mug by its handle.
    Pick up my coffee mug.
    Hand me the teacup.
    Get my cup.
    Lift the cup by the ear.
    Bring me a cup of tea.
    I want to drink from the mug.
    Grip the cup handle.
    Pass the espresso cup, please.
    Take the cup off the saucer.
    A cup of coffee would be great.
    Fetch my mug, it's hot.
    I'd like to use that cup for a drink.
    Careful with the teacup, use the handle.
    Which part of the mug do I use to lift it?
    Where do my fingers go on a teacup?
    What part of the cup stays cool when it's full of coffee?
    How do I pick up a hot mug safely?
    Which bit of the cup is made for hooking a finger through?
    Where should I take the cup so I don't get burned?
    What part of a mug hangs on a hook?
    If I want to sip from this cup, where do I grip it?
    Which part of this coffee cup is designed for carrying?
    What do I pinch to raise an espresso cup?
    Where is the polite place to hold a teacup?
    uh grab the mug by the you know the loopy bit
    so um my tea's really hot and i don't wanna burn my fingers
    can you like get me my coffee cup
    er the mug please not the glass
    I want a drink, but not from the bottle, from the mug.
    Don't touch the sides of the cup, they're boiling.
    Not the body of the mug, the part for your fingers.
    No wine for me, just my tea.
    I want to sip my scalding coffee without burning my fingers.
    My tea just boiled, and I need it at my desk.
    I'd like to drink my espresso the elegant way.
    This cocoa is too hot for my palm to go near.
    I need to get my milk out of the microwave unscalded.
    I'd like to sip Earl Grey with my pinky out.
    I want my morning coffee using just two fingers.
    I need to carry two steaming teas in one hand.
    The china is burning hot, but I want my first sip.
    I'd like to bring my cappuccino from saucer to lips.
    I want to keep my knuckles off the hot ceramic.
    My latte is steaming, and I have to walk upstairs.
    I need to bring Grandma her piping hot chamomile.
    I'd like to sip my americano while turning the pages.
    I want to look refined at afternoon tea with my in-laws.
    My fingers are sensitive to heat, but I crave my chai.
    I need to move this boiling tea away from my laptop.
    I'd like to blow on my coffee without scorching my hand.
    I want to hook one finger in and enjoy my brew.
    I need to steady my tea safely while boiling water goes in.
    My campfire coffee has made the enamel too hot to touch.
    I'd like a dainty taste of this fresh Darjeeling.
    I want to take my hot mocha out onto the porch.
    I need to get my espresso out from under the machine.
    I can't wait for this broth to cool before sipping.
    I'd like to drink my tea without covering the painted roses.
    I want to tip the last hot coffee into my mouth.
    My palm is blistered, but I still want my tea.
    I need to serve the boss her coffee without getting burned.
    I'd like small sips of hot lemon for my throat.
    I want my hand to stay cool while I drink cocoa.
    I need to pour away this scalding tea without hurting myself.
    I'd like to sip my flat white between emails.
    I want to raise my coffee for a steaming refill.
    My reheated tea is far hotter than I expected.
    I need to get this steaming cider across the room.
    I'd like to show my niece how ladies take their tea.
    I want a quick swallow of hot coffee before the bus.
    I need to set this boiling brew back on its saucer.
    I'd like to enjoy my macchiato between finger and thumb.
    I want to keep some distance between my skin and this tea.
    My toddler is reaching for my hot coffee, so it must move.
    I need to take my fresh brew into the meeting.
    I'd like to taste whether my piping tea needs more sugar.
    I want to drink hot rooibos one-handed while on the phone.
    I need a cool place for my fingers while drinking coffee.
    I'd like to sip Turkish coffee straight off the stove.
    I want to bring my wife her steaming tea in bed.
    The sides are scorching, and I need my caffeine now.
    I'd like to nurse my hot toddy without reddening my palm.
    I need to take my tea off the tray without yelping.
    I want to sip politely while the vicar tells his story.
    My instant soup is boiling, yet I'd like a sip.
    I'd like to breathe in my coffee's steam with cool fingers.
    I need to get my cocoa off the hot plate safely.
- serves:
  - cup | grasp | handle | grip
  - wine glass | grasp | stem | hold
  - drinkware | grasp | body | drink
  say: |
    a drink but not from the bottle
    I'd like some water, only not out of a can or a bottle.
    um i'm thirsty but i don't like drinking from bottles
    I'd like to sip some juice at the table like a civilised person.
- serves:
  - cup | grasp | handle | grip
  - water bottle | grasp | body | hold
  - soda bottle | grasp | body | hold
  - juice bottle | grasp | body | hold
  - beverage can | grasp | body | grasp
  - drink | grasp | body | drink
  - drinking glass | grasp | body | drink
  say: |
    Something to drink, but not in a wine glass.
    I could really go for some juice.
    A cold drink would be perfect in this heat.
    I'd like some iced tea with my lunch.
- serves:
  - cup | grasp | handle | grip
  - milk bottle | grasp | body | hold
  - milk carton | grasp | whole | drink
  - drinking glass | grasp | body | drink
  say: |
    I want to drink some milk.
    These cookies are crying out for a gulp of milk.
- serves:
  - cup | grasp | body | grasp
  say: |
    My hands are freezing and I want to warm them on my cocoa.
    I'd like to wrap my palm around my coffee and feel the heat.
    After shovelling snow, all I want is to cradle something warm.
    I want to feel the warmth of my tea seeping into my fingers.
    Let me curl both hands around my latte while I watch the rain.
    The office is so cold that my coffee will have to double as a hand warmer.
    I'd like to check by touch whether my tea has cooled down enough.
    I want my whole hand around my morning brew so it can't slip.
    My fingers won't fit through that tiny loop, so I'll take my coffee around the middle.
    It's comforting to hug a warm drink close to my chest.
    I want to enjoy the texture of the handmade pottery against my palm as I drink.
    With my shaky hands it's safer to surround my tea with both palms.
    At a tea ceremony you receive your matcha with two hands, and I'd like to do it right.
    I'm going to nestle my hot cider between my palms by the fire.
    My arthritis eases when I press my fingers against warm ceramic.
    Now that the coffee is lukewarm, I can just close my fist around it.
    I need a firm, full-handed purchase on my coffee while the train is rocking.
    My takeaway latte is ready and I'll take it by the cardboard sleeve.
    The toddler should use both hands around her milk so she won't spill.
    I forgot my gloves, and that steaming chai looks like the cure for numb fingers.
    I want to snuggle under a blanket with my hands wrapped around some hot chocolate.
    I'd like to feel how hot the coffee is through the porcelain.
    Let me enclose my tea in one hand and just sit quietly for a minute.
    I like the solid weight of stoneware filling my palm in the morning.
    I want to take my coffee securely by its sides and move it over.
    The little loop snapped off, but I still want to lift my tea.
    On chilly mornings I thaw my fingers before I take the first sip.
    I want as much contact as possible between my cold hands and that warm drink.
    While I scrub the coffee stains inside, my other hand needs to be tight around the outside.
    I'm nervous, and having something warm between my palms settles me.
    I'd like to roll my sake gently between my hands.
    I need to steady my tea with my palm around it while someone tops it up.
    That mulled punch would make my icy hands feel alive again.
    I prefer taking my coffee with all five fingers around the outside.
    I want to soak up the last bit of heat from my tea through my hands.
    Coming in from the ski slope, I just want my palms against some hot soup.
    I'd like a snug, cosy feel in my hand as I drink my warm milk.
    Let me take my espresso by the sides since it's not hot any more.
    I want to offer my elder her tea respectfully, with both hands around it.
    My cappuccino is filled to the brim and needs two steady palms around it.
    The heating is broken and my tea is the only warm thing to touch.
    I'd like to encircle my coffee with my fingers while we talk.
    To read the joke printed on my coffee, I'll turn it round in my palm.
    In these thick mittens I can only take my cocoa around the outside.
    I want to feel the smooth glaze under my whole hand.
    Sitting on the balcony at dawn, I like my fingers laced around my brew.
    I want a stable, all-around purchase on my tea as I climb the stairs.
    Feeling the heat of a fresh latte in my palms is the best part of winter.
    I need to warm up my hands with my drink.
    My fingertips have gone blue, so let me press them to the side of my coffee.
    I'd like to keep my herbal tea nestled in my hands during meditation.
    Being ill, I just want to lie here cuddling my hot lemon.
    Hold the mug around the middle.
    Wrap your hand around the cup.
    Grab the cup by its sides.
    Let me warm my hands on the mug.
    Take the teacup in both hands.
    Cradle the mug.
    Grasp the body of the cup.
    Palm the cup, please.
    Squeeze the paper cup gently.
    Feel whether the mug is still warm.
    I want the cup in my palm.
    Which part of the mug warms my hands?
    Where do I hold a cup that has no handle?
    What part of the cup does my palm wrap around?
    Where can I feel how hot the mug is?
    Which part of the cup gives the firmest whole-hand grasp?
    How should I take a paper cup?
    What area of the mug do I cradle with both hands?
    If the handle is broken, where do I grab the cup?
    Which part of a tumbler do you close your hand on?
    Where does the cup offer the most surface for my hand?
    What part of the teacup rests between my palms?
    Where would a child hold this cup with two hands?
    Take the mug, but not by the handle.
    Forget the handle, I want my hand round the cup itself.
    Not the bottle, I want to warm my hands on the tea.
    I don't want to drink the coffee, just feel its warmth.
    um my hands are like so cold gimme the warm mug
    yeah grab the cup around the uh the middle
    no no not the handle the cup itself
    hmm i kinda wanna snuggle with my cocoa
    okay so both hands round the mug please
    My hands are freezing, and my cocoa is nice and warm.
    I want to feel my tea's warmth through both palms.
    I'd like my whole hand wrapped around my coffee.
    I need to thaw my fingers on my latte after shoveling.
    I want to cradle my chamomile while watching the snow.
    My coffee has cooled enough to take in my palm.
    I'd like to feel whether my tea is still warm.
    My hands tremble, so I need both around my milk.
    I want to hug my hot chocolate close by the fire.
    I'd like to drink my matcha with both palms, ceremony style.
    My fingers are too thick for that little loop on my espresso.
    I need my full hand around this tea so nothing spills.
    I want some heat from my coffee in this chilly office.
    I forgot my gloves, but at least I have warm cider.
    I'd like to soothe my aching knuckles against my tea.
    I want to feel the smooth glaze while I drink.
    I need to offer Grandma her tea with the loop free for her.
    I'd like to nestle my warm milk between my hands.
    My mittens only let me take my cocoa with a whole hand.
    I want my palm against the ceramic on this frosty morning.
    I need to check by touch if my daughter's cocoa has cooled.
    I'd like to curl all ten fingers around my chai.
    I want the comfort of warm china against my skin.
    The little ear snapped off, but I still want my coffee.
    I need to steady my tea with my palm while stirring.
    I'd like to present tea to my elders with both hands.
    My fingertips went numb at the bus stop, and here's warm tea.
    I want to clasp my coffee while we talk things over.
    I'd like my cappuccino to double as a hand warmer.
    I need a whole-hand purchase on my coffee aboard this bumpy train.
    I want to roll my warm tea slowly between my palms.
    The heating is broken, so my cocoa must warm my hands.
    I'd like to scoop up my lukewarm coffee in one fist.
    My weak wrist needs my tea resting in both palms.
    I want to soak up the last warmth from my brew.
    I need to show my toddler two-handed drinking with her milk.
    I'd like to snuggle under a blanket, palms around my tea.
    I want to bring feeling back to my hands with this broth.
    My sprained finger means my palm must manage my coffee.
    I'd like to enclose my tiny espresso in one hand.
    I need warm hands before piano practice, and my tea is ready.
    I want to press my cold palms to my morning mocha.
    I'd like to feel the potter's ridges as I drink my tea.
    I'm shivering after the swim and want my hands around cocoa.
    I need to take my tea while the host's fingers occupy the loop.
    I want my green tea sitting snugly in my hand.
    I'd like a cozy photo of my hands hugging my latte.
    My stiff joints prefer a wide, palm-filling way of drinking coffee.
    I want to feel the heat spread from my tea into me.
    I need my palm around the china while I dry the inside.
    I'd like to warm up by the tent, hands around my brew.
    I want to keep my cocoa tucked against my chest.
    My hands get icy while typing, and my coffee is right there.
    I'd like to lace my fingers around my bedtime milk.
    I need all five fingers around my cold tea to carry it.
- serves:
  - cup | grasp | body | grasp
  - water bottle | grasp | body | hold
  - soda bottle | grasp | body | hold
  - juice bottle | grasp | body | hold
  - beverage can | grasp | body | grasp
  - drinking glass | grasp | body | grasp
  - drink | grasp | body | grasp
  say: |
    I want to wrap my whole hand around my drink.
    I'd like to feel the chill of my iced drink against my palm.
    My hand should go all the way round my drink so nobody knocks it away.
    I need a firm, secure purchase on my beverage so that I don't drop it.
    It's sweltering and I want my fingers curled around something icy.
    Let me take my juice by its sides with one full hand.
    I'd like to keep my drink steady in my palm on this bumpy ride.
    My lemonade is slippery with condensation, so I'll use my entire hand.
    I want to close my fingers around my cold brew and take it with me.
    With wet hands I need the widest surface to pick my drink up by.
    I'd rather have my smoothie snug in my fist while I mingle.
    The dog's tail is about to hit my drink, so I'd better get a hand around it.
    I want to test with my palm whether my drink is still cold.
    I like my iced coffee resting firmly in my hand as I stroll.
    um i just wanna get my whole hand round my drink
    so like something cold to wrap my fingers around
- serves:
  - cup | grasp | body | grasp
  - cup | grasp | handle | grip
  - travel mug | grasp | body | grasp
  say: |
    I need to clear my empty coffee off the desk.
    Let me shift my tea a bit to the left so that it's clear of the papers.
    I'm stacking the things we drank tea from back in the cupboard.
    I'd like to swish out my mouth after brushing my teeth.
    What I drank my cocoa from needs to go in the dishwasher.
    I want to slide my coffee onto the coaster.
    Grasp the cup.
    Grab that paper cup.
    Take the tumbler.
    Pick up the plastic cup.
    Hold the beaker steady.
    Get a firm hold of the mug.
    Move that cup out of the way.
    uh just grasp the cup for me okay
- serves:
  - wine glass | pour | body | contain
  say: |
    I've just uncorked a merlot and need somewhere for it to go.
    I want to give this red some room to breathe.
    Let me swirl my pinot and watch the legs run down.
    I'd like the aroma of my cabernet to gather where I can smell it.
    The waiter is here with the chardonnay and I'd love a refill.
    I want to admire the ruby colour of my drink against the light.
    I need something elegant to receive a generous splash of rose.
    Watching the champagne bubbles rise always cheers me up.
    My guest has run dry and should be topped up with more shiraz.
    I'm wondering how much sauvignon blanc I have left.
    This old Bordeaux deserves a wide, rounded space to open up in.
    I want to serve exactly five ounces of riesling.
    A raspberry dropped into my prosecco would look lovely.
    I need a place for my Chianti to sit while we eat.
    At the tasting I'd like to inspect the vintage for clarity and sediment.
    I'd like to have the sangria and its fruit on display at each place setting.
    The bouquet of this Burgundy needs to be concentrated before I sniff.
    Give me just a third full, so there's room to swirl.
    I want my malbec to stay put without sloshing onto the tablecloth.
    It's been a long week and I'm ready for a very large serving of red.
    Some ice cubes have to go in with my spritz.
    I want to aerate the Barolo so that the tannins soften.
    Before the guests sit down, everyone's share of white should be waiting for them.
    I'd like to see the golden hue of the dessert vintage through the crystal.
    There seems to be a bit of cork floating in my drink and I want a closer look.
    I need a clear, curved space that shows off a fine vintage.
    Let's get the mimosas mixed right where we'll drink them from.
    I want to compare the levels to be sure we both got the same amount of Rioja.
    The sommelier is asking where the tasting sample should go.
    I'd like to leave my zinfandel resting for ten minutes before I try it.
    For our anniversary dinner I want the champagne served out and sparkling.
    I want to enjoy the full fragrance of my red as it moves around.
    A little more port would round off the evening, if there's room for it.
    I'm looking for the right home for this splash of Beaujolais.
    My mocktail should look as fancy as everyone else's bubbly.
    I want to capture the notes of cherry and oak before they drift away.
    The decanter is ready, and now the claret needs a destination.
    I hope there's enough capacity for the rest of this moscato.
    I'd like to add some soda to the white I've already been served.
    I need to keep a serving of wine ready beside my plate.
    I'd like to fill up on wine before the speeches begin.
    Tilting my syrah over a white napkin will show me its age.
    I want the cava to keep its fizz while it stands on the table.
    Let the grenache spin a little so it releases its scent.
    I want a refined way to present red wine to my dinner guests.
    The photo needs that deep crimson liquid glowing in the candlelight.
    I'd like my wine to have plenty of contact with the air.
    Where the red sat overnight there's now a stain I must rinse out.
    I'm about to serve the pinot grigio and don't want to miss the target.
    Frozen grapes would keep my white cool if I dropped them in.
    I want to see how the sherry clings to the inside.
    We need somewhere for the champagne to land once the cork pops.
    I'd like a proper vessel for the vintage I've been saving.
    Mine's empty, and that Tempranillo was too good to stop at one.
    I want to store a small amount of wine for sipping through the meal.
    A shot of cassis goes in first and then the bubbly on top.
    I'm learning to judge a vintage by its colour and nose.
    The chocolate mousse would look stunning layered inside the stemware.
    Fill my wine glass.
    Top up the goblet.
    Put some red in the glass.
    More wine, please.
    Fill the flute with champagne.
    Refill my wine, would you?
    Swirl the wine around.
    Pour the merlot into the wine glass.
    Show me the bowl of the wine glass.
    Half a glass of white for me.
    Let the wine breathe in the glass.
    Put water in the wine glass.
    Check how full the wineglass is.
    I need the goblet to contain this juice.
    Serve the prosecco in the flute.
    Drop an ice cube in my wine.
    Which part of the wine glass holds the wine?
    Where does the drink sit in a goblet?
    What part of the wine glass gets filled?
    Which part of a wine glass traps the aroma?
    Where does the wine swirl around?
    What section of the flute keeps the champagne in?
    Which part of the wine glass decides how much it can take?
    Where in the glass does a red get to breathe?
    What part of the wineglass contains the liquid?
    Through which part of the goblet do I see the colour of my drink?
    Where should the waiter put the chardonnay in this glass?
    Why is a wine glass so round, and which bit does that job?
    um can you like top up my wine
    so where does the uh the merlot go
    yeah fill it up with the red stuff the wine
    i wanna you know swirl it and smell the bouquet
    er a bit more bubbly in there please
    Not the stem, the part the wine goes in.
    Don't put the wine in a mug, use the proper glass.
    I don't want to lift the wine glass, only fill it.
    no not the cup put the juice in the wine glass
    I need somewhere to pour this merlot for dinner.
    I'd like my cabernet to breathe before I taste it.
    My guest wants a generous serving of chardonnay.
    I've uncorked the Rioja and it needs somewhere to go.
    I want room for my pinot's aroma to gather.
    I'd like a refill of that lovely rosé.
    I refuse to swig good Bordeaux like a pirate.
    I need five ounces of red ready at her place.
    The sommelier is asking me where to pour the sample.
    I want the decanted Barolo served out properly.
    I'd like my sangria and its fruit presented elegantly.
    My date has run out of sauvignon blanc.
    I need a proper home for this splash of Riesling.
    I want to see the ruby color once it's poured.
    I'd like the last of the Chianti poured for me.
    My spritz needs space for ice, prosecco and orange.
    I want the kids' grape juice to look grown-up tonight.
    I need somewhere for the champagne before it foams over.
    I'd like a little Malbec waiting beside my steak.
    I want enough space for this Burgundy to slosh around.
    We're tasting six vintages and I need somewhere for the first.
    I'd like to top up my mother's white.
    I need to serve this Shiraz the way restaurants do.
    I want to watch the legs run down after pouring.
    My boxed red deserves to be served with some class.
    I'd like to drop frozen grapes into my pinot grigio.
    I need a place to mix soda with my white.
    I want a modest pour of port after dessert.
    I'd like my Zinfandel exposed to more air.
    The carafe is going round and I want my share.
    I need to portion this Beaujolais among four guests.
    I want the bouquet trapped where my nose can find it.
    I'd like somewhere fitting for our anniversary vintage to land.
    My homemade elderberry red is ready for its first pouring.
    I need the Moscato poured before everyone sits down.
    I want to check this old claret for sediment once served.
    I'd like just an inch of Sauternes with my cheese.
    I need exactly one serving of red set aside for later.
    I want my sparkling water served as elegantly as their Chablis.
    I'd like the bartender to pour my house white somewhere suitable.
    My neighbor brought Tempranillo and I'd like to serve it.
    I need somewhere to empty this miniature of airline red.
    I want a big pour of Grenache after today's shift.
    I'd like a raspberry floating in my cava.
    I need the aerator to drain into something I can drink from.
    I want my Sancerre filled to the widest point.
    I'd like to give this young red room to soften.
    Our host is pouring Amarone and I need somewhere to receive it.
    I need a serving of red on the Seder table.
    I want to sample straight from the vineyard's barrel tap.
    I'd like a fresh place for the white after that red.
    My alcohol-free merlot should still be served in style.
    I need to leave a nightcap of red out for him.
    I want the chilled Albariño poured and waiting on the terrace.
    I'd like to see how much Syrah fits without spilling.
- serves:
  - wine glass | pour | body | contain
  - cup | pour | opening | pour
  - drinkware | pour | opening | pour
  say: |
    I need somewhere to put a serving of this sparkling water.
    This grape juice has to go into something I can drink from.
    I'd rather not swig my cider, so it needs to be served in something.
    The punch is ready and I want a portion for myself.
    I'm looking for something to keep my drink in during dinner.
    Each guest should have some water waiting at the table.
    I want my beverage to sit safely in something until I'm ready for it.
    There's a drop of lemonade left and it needs a place to go.
    I'd like something clear and pretty to show off my cocktail.
    uh i need something to put my drink in
    Give the wine somewhere to go, anything but back in the bottle.
- serves:
  - wine glass | grasp | stem | hold
  say: |
    I'd like to raise a toast to the bride and groom.
    I want to sip my chardonnay without my hand warming it.
    Fingerprints on the crystal would spoil the look of my drink.
    Let me lift my champagne elegantly, the way they do at galas.
    I want to look like I know what I'm doing at this tasting.
    My riesling is perfectly chilled and I intend to keep it that way while I mingle.
    Here's to your promotion, let's clink!
    I'd like to pinch something slender while I enjoy my merlot.
    For the photo I want to pose gracefully with my rose.
    I need to follow proper etiquette when I lift my drink at the formal dinner.
    It's nearly midnight and I want my bubbly up in the air for the countdown.
    My fingers are greasy from the canapes and I don't want smudges near my wine.
    I'd like to lift my pinot to the light without my hand blocking the view.
    The sommelier says my palm should stay far away from the wine.
    I want a delicate three-finger touch on my prosecco.
    To get a clear ring when we clink, my fingers need to be low down.
    I'm about to give a speech and want my champagne raised in one hand.
    Let me carry my sauvignon blanc around the gallery with a bit of poise.
    I want to keep the heat of my skin away from my sparkling wine.
    I'd like to twirl my drink idly between thumb and forefinger as we talk.
    On a first date I'd like to appear refined when I take a sip of red.
    I just polished the crystal and want to set it out without leaving marks.
    My hand cream smells strong, so my fingers should be well below the wine.
    We should drink to Grandpa's ninetieth birthday.
    I want to pass the hostess her champagne in a classy manner.
    A connoisseur would never paw at a fine Burgundy, and neither will I.
    I'd like to take a flute from the waiter's tray gracefully.
    I want to keep my white wine at the right temperature as I drink it.
    Everyone is standing to salute the captain and I should lift my drink too.
    I need fine fingertip control to tilt my Bordeaux toward my lips.
    It's a hot day on the terrace and my warm hands would ruin the rose.
    I'd like to bring my wine to my mouth with sophistication.
    Cheers, everyone, to a wonderful year!
    I want my fingers on the slim bit while I savour this vintage.
    The ambassador is watching, so I had better lift my wine correctly.
    I'd like to keep the crystal spotless while I enjoy my drink.
    Let's celebrate the new house by raising our bubbly together.
    My mimosa should stay cold in my hand all through brunch.
    I'm teaching my son how a gentleman lifts his claret.
    I want to steady my wine from low down while the waiter serves me.
    Condensation is dripping off my spritz and I'd like dry fingers when I lift it.
    I want to show off my new ring as I raise my champagne.
    At the vineyard they told us to keep our hands beneath the wine, never around it.
    I'd like to pick my Chablis up lightly, without affecting its flavour.
    I want to honour absent friends with a raised drink.
    A graceful, balanced way to carry my cava through the reception is what I'm after.
    I'm the best man and it's my turn to propose the toast.
    I want to enjoy my wine in style without clouding the shine.
    Lifting a martini by its narrowest point keeps it icy, and that's what I want.
    I would like to tip my drink toward my friend across the room in greeting.
    Raise the wine glass.
    Hold the wine glass by the stem.
    Pick up the goblet.
    Hand me the champagne flute.
    Let's make a toast.
    Pass me my glass of wine.
    Lift the wineglass properly.
    Grab the wine glass.
    Cheers!
    Take the flute by the thin part.
    Carry the wine glass to the table.
    Clink glasses with me.
    Hold my wine glass for a second.
    Bring me that stemmed glass.
    Which part of the wine glass should I hold?
    Where do my fingers go on a champagne flute?
    How do I lift a wine glass without warming the wine?
    What part of the goblet do I take for a toast?
    Where can I touch the wine glass without leaving visible prints?
    Which bit of the wineglass does a sommelier pinch?
    What is the correct place to pick up a wine glass?
    Which part of the flute keeps my hand away from the drink?
    Where does etiquette say to grip a glass of white?
    What do I use to carry a wine glass?
    Which piece of the wine glass is there for my hand?
    How should this goblet be raised?
    um let's uh do a toast you guys
    grab the wine glass by the like skinny part
    so i don't wanna warm up my wine you know
    er how do i hold this champagne thing properly
    okay uh lift your glasses everybody
    Take the wine glass, but not by the bowl.
    Not the mug, I want the wine glass.
    Don't get fingerprints on the goblet when you lift it.
    I want wine, but not straight from the bottle.
    I'd like to raise a toast to the newlyweds.
    I don't want my hand warming this chilled chardonnay.
    I want to sip my merlot without leaving fingerprints.
    I need to look like a connoisseur at this tasting.
    I'd like to clink with everyone and get a clear ring.
    I want to swirl my pinot like a sommelier.
    My Riesling should stay cold while I mingle.
    I need to keep the crystal spotless while serving the red.
    I'd like to tilt my Bordeaux toward the light, fingers out of view.
    It's nearly midnight and I want my champagne in the air.
    I want to look elegant with my rosé in the photos.
    My fingers are greasy and I'd hate to smudge the crystal.
    I'm giving the best man's speech and must finish with cheers.
    I'd like to carry my sauvignon around without heating it.
    I need to follow proper etiquette when sipping this Burgundy.
    I want to salute our host with my cabernet.
    My palms run hot, and this Chablis is perfectly cool.
    I'd like my Chianti balanced between thumb and forefinger.
    I need to pass her the prosecco without leaving marks.
    I want to say cheers to my sister's promotion.
    I'd like to keep my scented hand far from the bouquet.
    Everyone is standing to honor Grandpa, and I should join in.
    I want to avoid the condensation while sipping my white.
    I need to inspect the polished crystal without smearing it again.
    I'd like to drink to our anniversary in style.
    I want my Malbec's color visible while I pose.
    My tasting teacher says my hand sits too high.
    I need to set out the crystal for the red without prints.
    I'd like to touch rims with my date across the table.
    I want to keep my cava crisp through the long speeches.
    I need to bring this Barolo to my nose gracefully.
    I'd like to wish everyone good health with my Rioja aloft.
    I want to spin my Shiraz in little circles.
    I have sunscreen on my fingers and a pristine rosé waiting.
    I'd like to accept the waiter's champagne with some poise.
    I need my Sancerre to stay cool in hand on this patio.
    I want to propose a tribute to absent friends.
    I'd like to sip at the gallery reception like I belong.
    My boss just called for a toast and I'm empty-handed.
    I need to tip my claret against the tablecloth to judge it.
    I want my fingers low and dainty while drinking Moscato.
    I'd like to hang the polished crystal up without smudges.
    I need to steady my pinot for tapping before my announcement.
    I want to acknowledge her across the room with my merlot.
    I'd like to link arms with my bride for our first sip.
    My skin's heat would spoil this delicate white.
    I want to watch the bubbles rise without my hand blocking them.
    I need to present the judge's Syrah without a single thumbprint.
    I'd like to celebrate our new house with a clink.
    I want to drink my Beaujolais as the French do.
    I need to keep my Albariño at cellar temperature while chatting.
    I'd like to twirl my Zinfandel idly as I listen.
    We closed the deal, and I want my bubbly raised high.
    I want to move my Chenin aside without clouding the crystal.
    I'd like to answer his toast with a graceful gesture.
- serves:
  - wine glass | grasp | stem | hold
  - cup | grasp | handle | grip
  - wine bottle | grasp | body | hold
  say: |
    I want to drink some wine.
    A sip of red would go beautifully with this steak.
    I feel like unwinding with a little chardonnay.
    Let me taste that merlot.
    Some champagne would suit the occasion.
    I'd love to enjoy a nice vintage with dinner tonight.
    The kids are asleep at last and it's wine o'clock.
    This cheese calls for a mouthful of port.
    I'm in the mood to sip some rose in the garden.
    Wine, please.
    I'd like to finish my pinot before we leave.
    uh i could really use some wine right now
    hmm maybe a little prosecco for me
    No coffee tonight, I'd rather drink wine.
- serves:
  - bottle | grasp | body | hold
  say: |
    I need to carry the olive oil over to the stove.
    Could you pass the ketchup down the table?
    The salad dressing has separated and needs a good shake.
    I want to squeeze some mustard onto my hot dog.
    A splash of soy sauce is just what this rice is missing.
    The baby is hungry and her formula is ready to be given.
    The white should go in the fridge before the guests arrive.
    I'd like to drizzle some vinegar over my chips.
    I need a secure hand around the shampoo so it doesn't slip in the shower.
    Let me check the expiry date on the back of the syrup.
    These pancakes need maple syrup, so let me tilt some over them.
    The hot sauce is just out of my reach.
    A squirt of dish soap would get this grease off.
    I'm packing the picnic and the rose still has to go in the basket.
    I need to tilt the cough syrup carefully over the spoon.
    Grab the bottle.
    Pass me the water bottle.
    Hold this bottle for me.
    Bring the wine bottle here.
    Pick up the flask.
    Shake the bottle.
    Put the bottle in my bag.
    I want to drink from the bottle.
    Pour from the bottle.
    Get me the thermos.
    Move the plastic bottle aside.
    Squeeze the bottle.
    Fetch a bottle of juice.
    Take that bottle off the table.
    Which part of the bottle do I hold?
    Where does my hand go when I pour from a bottle?
    What part of the water bottle do I squeeze?
    How should I pick up a wine bottle?
    Where is the safest place to grip this bottle?
    Which area of the bottle is best for carrying it?
    What do I wrap my fingers around on a flask?
    Where should I take the bottle to pass it to someone?
    Which part of the bottle do I steady while shaking it?
    Where do I grab the bottle to take a swig?
    uh pass me the the bottle
    can you like grab my water bottle real quick
    yeah just hold the bottle still a sec
    er i need the ketchup over here
    Take the bottle, but not by the cap.
    Don't open the bottle, just carry it.
    Not the cup, I want the bottle.
    no glass for me i'll just drink from the bottle
    Leave the can and bring the bottle.
    I need to pour some olive oil into the pan steadily.
    My dressing has separated and needs a good shake.
    I want to pass the ketchup down the table.
    My empties need to go out to the recycling bin.
    I need to squeeze out the last of the mustard.
    I need to get the vinegar down from the top shelf.
    I want to judge by weight how much syrup remains.
    I need to tilt the baby's formula while she feeds.
    I'd like to drizzle soy sauce over my rice.
    I need to shift the oil away from the hot stove.
    I need to turn the ketchup upside down for a moment.
    I'd like to dash hot sauce all over my tacos.
    I need a firm hand around the slippery shampoo.
- serves:
  - water bottle | grasp | body | hold
  - soda bottle | grasp | body | hold
  - juice bottle | grasp | body | hold
  - beverage can | grasp | body | grasp
  say: |
    Let me take my soda out to the garden.
    I want to press something ice cold against my forehead.
    I need a drink I can throw in my bag for later.
    The cooler has room for one more cola.
    I'd like to walk around the barbecue with a cider in my hand.
    An energy drink should get me through this night shift.
    I want to pour my tonic over some ice.
    I'm taking a fizzy drink along for the train ride.
    Let me see how much sugar is listed on the side of this soft drink.
    That ginger ale would be better after an hour in the fridge.
    I want to pick out a chilled drink and take it to the checkout.
    I'd like to knock back a cold one after mowing the lawn.
    My sparkling water is about to roll off the table.
    I want a soda.
    Toss me a coke.
    A drink to go, but not in a cup.
    something to drink but uh no mugs or glasses
- serves:
  - water bottle | grasp | body | hold
  - soda bottle | grasp | body | hold
  - juice bottle | grasp | body | hold
  - pitcher | grasp | handle | hold
  say: |
    I'd like to go round and serve water to everyone at the table.
    My cereal is dry and needs some milk on it.
    Would you pass the orange juice this way?
    I want to top up my friend's drink.
    The fern on the windowsill could use a splash of water.
    I need to bring the lemonade out to the kids.
- serves:
  - bottle | open | cap | lift
  - bottle | open | lid | lift
  - bottle | open | cork | lift
  say: |
    Nothing comes out when I tip the olive oil, because it's still closed.
    I want to smell whether the vinegar is still good.
    The soy sauce is brand new and nobody has got into it yet.
    I need to reach the vitamins rattling around in there.
    The cough syrup is childproofed and my dose is due.
    I'm ready to start on the new hot sauce, but it's factory sealed.
    I need to unseal the syrup for the pancakes.
    We're done with the oil, so it should be sealed up again.
    I need to get into the shampoo before I step in the shower.
    The dressing is shaken, and now I need to let it out.
    Airport security wants to sniff what's inside my flask.
    The mouthwash is new and I have to get past the safety seal.
    Open the bottle.
    Unseal the water bottle.
    Get this bottle open for me.
    Close the bottle again.
    Take the top off the bottle.
    Open my flask.
    Seal the bottle up.
    I can't get the bottle open.
    Which part of the bottle do I remove to drink?
    What keeps the bottle from leaking?
    Where do I open this bottle?
    What has to come off before I can pour from the bottle?
    Which piece seals the water bottle?
    How do I get into this bottle?
    What part of the bottle keeps the contents fresh?
    Which bit of the bottle do I put back when I'm done?
    uh can you open this bottle for me
    um get the top thingy off the bottle
    Don't carry the bottle anywhere, just open it.
    Open the bottle, not the can.
- serves:
  - bottle | open | cap | lift
  - bottle | open | lid | lift
  say: |
    Someone screwed the ketchup shut far too tightly.
    The recycling centre wants the small plastic top separated from the rest.
    I want to measure the detergent with the little piece that screws on top.
    I'd like to flip up the top of the sunscreen and get some out.
    I need to push down and turn to get to my aspirin.
    Unscrew the cap.
    Take the bottle cap off.
    Put the cap back on.
    Lift the cap off the bottle.
    Tighten the bottle top.
    Which part of the bottle unscrews?
    Where does the bottle opener go?
    What do I twist on a soda bottle?
    Which part of the bottle keeps the fizz in?
    yeah just uh unscrew the bottle
    er pop the cap off would you
    Not the label, the bit of the bottle that twists off.
- serves:
  - wine bottle | open | cork | lift
  - beer bottle | open | cap | lift
  - liquor bottle | open | cap | lift
  say: |
    Let me close up the whisky so it doesn't evaporate.
    I want to keep the wasps out of my cider between sips.
    The gin is no use to this cocktail while it's still sealed.
    I've got the opener ready for this longneck.
    I want this screw-top red to start breathing.
    I'd like to push a lime wedge into my Corona.
    I'd like a whiff of this new whisky.
    I want to crack into a cold one after mowing.
    I need to fit a pouring spout on the new gin.
    I'd like to pop this cider for the picnic.
    I'd like that crimped metal off my pale ale.
    I'd like to finally sample the stout we brewed.
- serves:
  - water bottle | open | cap | lift
  - soda bottle | open | cap | lift
  - juice bottle | open | cap | lift
  - milk bottle | open | cap | lift
  say: |
    My water is still sealed and I can't get a drop out.
    I want to get at the juice that's shut inside.
    I need to break the seal on this new mineral water.
    Before I can pour the lemonade, something on top has to come off.
    I'd like to reseal my drink so it doesn't leak in my bag.
    The milk has to be unsealed before it can go on my cereal.
    To refill my water for the hike I first need access to the inside.
    My little girl can't get into her apple juice by herself.
    There's one thing standing between me and my iced tea, and it's on top.
    I'd like to drop an electrolyte tablet into my sealed water.
    I want to make sure that my water is shut tight before it goes next to the laptop.
    My wrists are too weak to get into this sports drink.
    The kombucha has been fermenting and I should let some pressure out.
    To wash the inside of my gym drink container I have to get in there first.
    I want access to the liquid inside so I can finally have a drink.
    I'd like to free the neck so the water can flow.
    My smoothie is locked away under that little top.
    I want to keep the rest of this juice fresh until tomorrow.
    Let me uncover the mouth of my water so I can take a swig.
    I've been carrying this sealed water all day and it's time to get into it.
    I want to stop the tonic from spilling if it gets knocked over.
    Open the juice, please.
    so the water's like still sealed
    i can't uh get into my juice
    I want to save the fizz in my cola for later.
    A quick twist at the top should get me to my water.
    I love the little crack of the plastic ring breaking on a fresh drink.
    The soda got shaken, so I'll ease the gas out a quarter turn at a time.
    I need to loosen the top so my water can expand in the freezer.
    There's a prize code printed under the top of my soft drink.
    My sparkling water will go flat unless I tighten it up again.
    My hands are too slippery to turn the top of my lemonade.
    Lefty loosey is all it should take to reach my drink.
    My water is dribbling in my backpack because the top is loose.
    Twist the top off my water.
    Uncap the soda.
    okay so screw the top back on my water
    I'm thirsty, but my water is still sealed.
    I'd like to hear this soda fizz for the first time.
    My daughter can't get into her apple juice.
    I need to refill my water, but the top is on.
    I'd like to smell whether this milk has turned.
    My cola is shut tight and I'm parched.
    I want to let the pressure out of my kombucha.
    I'd like to put a straw into my sealed lemonade.
    Grandma asked me to get her tonic water started.
    I need to drop an electrolyte tablet into my closed water.
    I'd like a first taste of this sealed ginger ale.
    My sports drink is no use while it stays closed.
    I want to see the prize code hidden under my soda's top.
    I need to get past the tamper ring on my juice.
    My iced tea has been sealed since I bought it.
    I'd like to let this sparkling water go flat.
    I want to add ice to my water, but the mouth is covered.
    My friend's wrist is broken and her cola is still sealed.
    I need water for my pills, but it's screwed shut.
    I want the stale smell out after finishing my sealed sports drink.
    I need to get a brush down to the dregs of my closed smoothie.
    I'd like the mineral waters ready to pour for the speakers.
    My smoothie won't come out until the top is off.
    I need to release the gas from this shaken soda slowly.
    I'd like to get into the cordial I made last summer.
    I want my dog to have some of this sealed water.
    I want to squash this empty, but the air is trapped.
    My orange juice is right here, yet I can't get a drop.
- serves:
  - wine bottle | grasp | body | hold
  - beer bottle | grasp | body | hold
  - liquor bottle | grasp | body | hold
  say: |
    Let me pour everyone another round of wine.
    I'd like to read the label on that Bordeaux up close.
    We're bringing a nice red to the neighbours as a gift.
    I need to keep the champagne steady while my friend works on the cork.
    I want to tip a little whisky over the ice.
    The empties from last night's wine need to go out to the recycling.
    I want to present the vintage to the table like a real waiter.
    The gin belongs back on the top shelf.
    I'm going to plunge the prosecco into the ice to chill.
    I want to turn the wine around so that the label faces the guests.
    Someone left the vodka on the very edge of the table and it's going to fall.
    The bartender in me wants to free-pour some rum.
    My hand should go round the widest part so the heavy magnum doesn't slip.
    so um bring the wine over and pour us some
    I need to turn the Merlot around to read its label.
    I'd like to pour everyone another round of red.
    I'd like to bring this champagne over to our host.
    I want to plunge the prosecco into the ice bucket.
    I'd like to show the guests which vintage we're drinking.
    I'd like to put the whisky back in the cabinet.
    I'd like to tip some tonic into my gin.
    I'd like to slide this Rioja into the rack.
    I'd like to slip the Bordeaux into a gift bag.
    I want to raise my cider to see how much is left.
    I'd like to take the rum across to the bar.
- serves:
  - water bottle | grasp | body | hold
  - soda bottle | grasp | body | hold
  - juice bottle | grasp | body | hold
  - milk bottle | grasp | body | hold
  say: |
    I want to take my water along to the gym.
    I'm heading out on a hike and my water is coming with me.
    Halfway through my run I need a quick swig without stopping.
    I want to slip my water into the side pocket of my backpack.
    My protein shake has to be shaken hard for thirty seconds.
    I'd like to feel from the weight how much water is left for the trip.
    I want to toss my teammate his sports drink.
    I want to keep a firm hand on the big two-litre cola while I serve it.
    I need to take the mineral water from the counter to the dining room.
    The cyclist next to me looks parched and I'd like to hand over my water.
    I want to lift the lemonade out of the shopping bag without dropping it.
    I'd like to chug the rest of my water straight from what it came in.
    I need to keep my water upright under the dispenser while it refills.
    I want to bring some water with me for the long drive.
    I want to take my water along on my run.
    I'd like to move the soda from the counter to the fridge.
    I want to pack my water in my gym bag.
    I need to keep the lemonade steady while my friend unscrews it.
    I want to take a swig of my cola.
    I'd like to press my icy water against my forehead.
    I want to hand the cyclist his drink as he passes.
    My water is about to roll off the bench.
    I need to keep my orange squash upright on this bus.
    I want to mix my protein drink by shaking it hard.
    I want my water steady under the tap while it fills.
    My juice has pulp settled at the bottom.
    I need to bring the mineral water to the meeting room.
    I need to get my soda out of the vending machine tray.
    I want to keep my drinking water in hand on the hike.
    I need to scan the barcode on this iced tea.
    I want to give the thirsty gardener a cold Evian.
    My two-liter cola is heavy and I mustn't drop it.
    I'd like to splash some of my drinking water on the fern.
    I want to check the expiry date on this kefir.
    I'd like to roll my chilled water over my sore calf.
    I need to bring the milk in from the doorstep.
    I want to keep the sparkling water from toppling over.
    My sports drink belongs back in the bike cage.
    I need to unload the cordial from the shopping bag.
    I want to wave my water at the waiter for another.
- serves:
  - water bottle | open | cap | lift
  - soda bottle | open | cap | lift
  - juice bottle | open | cap | lift
  - beverage can | open | pull tab | pull
  - water bottle | open | lid | lift
  - soda bottle | open | lid | lift
  - juice bottle | open | lid | lift
  say: |
    I want to hear that hiss when my soda is unsealed.
    It's Friday, so let's crack a cold one.
    I can't drink my cola until the seal is broken.
    The energy drink won't help me while it's still closed.
    I'd like to get at the fizzy stuff inside.
    My guest is waiting for somebody to unseal her ginger ale.
    I need to get into this tonic for my gin.
    The pizza has arrived and the pop is still sealed.
    I want to release the bubbles and start on my seltzer.
    Open my drink.
    um could you like open my soda
    I don't need it poured, just get my cola open.
- serves:
  - wine bottle | open | cork | lift
  - wine bottle | open | cap | lift
  say: |
    The wine is still sealed and dinner is nearly on the table.
    We got the contract, so let's pop the champagne!
    This Bordeaux has waited ten years and tonight we finally get into it.
    I'd like to reseal the leftover red for tomorrow.
    The merlot can't breathe until its neck is cleared.
    I want to get at the port Grandpa laid down.
    Nobody can have any prosecco while it's still shut.
    Open the wine.
    What do I remove to pour from a wine bottle?
    uh let's get that wine opened
- serves:
  - wine bottle | open | cork | lift
  say: |
    I've found the corkscrew and I'm ready to use it.
    I want to hear that festive bang and see something fly at the ceiling.
    The wire cage is off, and now my thumbs can ease the rest out.
    That plug wedged in the neck of the Rioja has to come out.
    Uncork the bottle.
    Pull the cork.
    Which part of the wine bottle does the corkscrew go into?
    um get the cork out for me
- serves:
  - bottle | open | lid | lift
  - bottle | open | cap | lift
  say: |
    My soup is keeping warm in the vacuum container and it's lunchtime.
    I want to drop ice cubes into my reusable water container.
    The protein powder needs to go into my shaker, which is shut.
    I'd like to let my insulated flask air out overnight.
    Before the spin class I need to get lemon slices into my water.
    The wide top on my canteen is in the way of my drink.
    I want to see whether there's any tea left in the thermos.
    The jam is right there behind the glass and I can't get to it.
    My travel flask smells musty and I need to scrub the inside.
    I'd like to get a spoon into the sealed honey.
    Lift the lid of the bottle.
    Open the thermos.
    Flip the lid on my sports bottle.
    Take the lid off the jar.
    What covers the wide mouth of this flask?
    Which part of the thermos comes off for filling?
    uh lid off the bottle please
    Not the pot lid, the one on the bottle.
- serves:
  - beverage can | grasp | body | grasp
  say: |
    I want to feel the cold aluminium in my palm.
    Once my soda's finished I like to crush it in my fist.
    The empty tin from my cola should go in with the metal recycling.
    Grab the soda can.
    Pick up the tin of pop.
    Hold the can.
    Where do I hold a soda can?
    Which part of the can does my hand go around?
    uh hand me that can of coke
    The can, not the bottle.
- serves:
  - beverage can | grasp | body | grasp
  - water bottle | grasp | body | hold
  - soda bottle | grasp | body | hold
  - juice bottle | grasp | body | hold
  say: |
    The vending machine just dropped my drink and I want to take it.
    A chilled cola against this bruise would feel good.
    I'm bringing my energy drink back to my desk.
    Let me keep my seltzer in hand while I watch the game.
    I'd like to fish a tallboy out of the ice.
    My fizzy orange is leaving a wet ring and ought to be moved.
- serves:
  - beverage can | open | pull tab | pull
  say: |
    I need to get a fingernail under that little metal ring.
    My cola is sealed in aluminium and I want in.
    With this fresh manicure I can't lever my soda's top myself.
    I love the snap and fizz when the metal gives way.
    There's no hole for my straw in this tinned lemonade yet.
    Open the can.
    Crack open the soda can.
    Pull the tab.
    Which part of the can do I use to open it?
    What do I lift to get into a soda can?
    um can you crack this can for me
    Don't shake the can, just open it.
- serves:
  - beverage can | open | pull tab | pull
  - water bottle | open | cap | lift
  - soda bottle | open | cap | lift
  - juice bottle | open | cap | lift
  say: |
    My tallboy is frosty and I'm ready to crack into it.
    The vending machine gave me a drink and now I have to unseal it.
    I need to break into this Red Bull before the exam.
- serves:
  - bucket | place | body | contain
  say: |
    I need something to keep the soapy water in while I mop.
    The ceiling is leaking and the drips have to collect somewhere.
    I want a place to keep all the shells we find on the beach.
    These muddy rags should soak overnight in something deep.
    I need room for a few gallons of water to wash the car.
    The bait has to stay somewhere while we fish.
    I'd like to keep the champagne sitting in plenty of ice.
    Where can I stash the weeds as I work along the flower bed?
    I want to save some rainwater for the garden.
    The spare sand needs a home until the next job.
    The water's being cut off tomorrow, so I should put a supply by.
    Store it in the bucket.
    Keep the sponges in the pail.
    Use the bucket to hold the water.
    Which part of the bucket holds the water?
    Where do things sit inside a pail?
    uh just keep all that stuff in the bucket
    Not the handle, the part of the bucket that stores things.
- serves:
  - bucket | grasp | handle | hold
  say: |
    I have to lug the mop water upstairs.
    The horses are waiting for me to bring their feed over.
    I want to haul ten litres across the yard with one hand.
    Let me take the suds out to the car.
    I need to get this load of sand off the ground.
    The water from the well has to be brought back to the house.
    My catch of the day needs carrying home.
    I'd like the cleaning water swinging at my side rather than hugged to my chest.
    The floor's done here, so the dirty water comes with me to the next room.
    I want to hang the paint from the ladder hook.
    Time to take the scraps down to the compost heap.
    Pick up the bucket.
    Carry the pail outside.
    Bring me the bucket.
    Which part of the bucket do I carry it by?
    Where do I grab a full pail?
    um lift that bucket for me
    Don't drag the bucket, lift it.
- serves:
  - bucket | pour | opening | contain
  say: |
    The dirty mop water has to go down the drain.
    I want to slosh the rinse water over the patio.
    Where should I aim the hose so that I have water for mopping?
    I need to tip all this sand out for the castle.
    The floor cleaner has to be added to the mop water.
    I'd like to dump the collected rain on the roses.
    Let me douse the campfire with one big splash.
    The old aquarium water needs a wide mouth to run into.
    I want to empty the feed into the trough.
    The melted ice from the party should be tipped out.
    I need to wring this cloth out over something wide.
    Empty the bucket.
    Pour the water into the pail.
    Tip the bucket out.
    Where does water come out of a bucket?
    Which part of the pail do I pour into?
    so uh dump out the bucket
    Pour it in the bucket, not the sink.
- serves:
  - cup | close | lid | cover
  say: |
    I want my coffee to stay hot while I'm in the meeting.
    Flies keep circling my tea and I don't want one landing in it.
    My latte mustn't splash out on the drive to work.
    The tea should steep for five minutes with the steam trapped.
    I'd like to keep the dust out of my drink overnight.
    The cat keeps dipping her paw in my milk.
    I need to make my takeaway cappuccino spill-proof.
    Leaves are dropping into my cocoa out here.
    I want to keep the aroma of my jasmine tea from escaping.
    My toddler will spill her juice unless it's closed on top.
    I'll be back for this coffee in ten minutes and want it protected.
    Cover the cup.
    Put the lid on my mug.
    Close my travel mug.
    Which part of the cup keeps the heat in?
    What stops this coffee cup from spilling?
    um cover my tea up would you
    Don't leave the mug uncovered.
- serves:
  - cup | pour | opening | pour
  say: |
    I want to add a splash of milk to my coffee.
    This tea has gone cold and should go down the sink.
    Two sugars need to go into my espresso.
    The water has boiled and my tea bag is waiting for it.
    I'd like a refill of coffee, right up to the top.
    Let me tip some of my cocoa out for you to try.
    I need to aim the steamed milk just right for latte art.
    A few marshmallows should be dropped onto my hot chocolate.
    The measured flour has to be tipped into the batter.
    I want to transfer my coffee into the thermos.
    There's too much tea in here and some has to come out.
    Fill my mug.
    Pour tea into the cup.
    Empty the teacup.
    Where does the coffee go into the mug?
    Which part of the cup does liquid pour out of?
    uh pour some more in my cup
    Pour it in the mug, not the wine glass.
- serves:
  - cup | open | lid | hold
  say: |
    My tea has steeped long enough and I want to uncover it.
    I'd like to peek at my covered coffee without touching the hot top.
    The little knob is the only cool place to uncover my drink by.
    I need to let the steam off my tea so it cools.
    Something is sitting on top of my cocoa and I can't sip until it's off.
    I want to uncover my oolong and smell it.
    The tea bag has to come out, but my drink is still covered.
    Let me pinch the top piece off my herbal infusion and set it aside.
    I can't stir the honey in while my tea is covered.
    I'd like to see if the leaves have unfurled in my drink.
    The porcelain topper from my tea needs to go in the wash.
    Take the lid off the cup.
    Pick up the mug's lid.
    Lift the teacup cover by its knob.
    Where do I hold the cup lid?
    Which part of the mug lid is for lifting?
    um grab the little lid off my mug
    Not the cup, just pick up its lid.
- serves:
  - faucet | turn on | handle | twist
  say: |
    I need to wash my hands.
    These dishes won't rinse themselves.
    I want to get some water running in the sink.
    The apples should be rinsed before we eat them.
    I've burned my finger and need a cold stream on it quickly.
    Let me splash my face to wake up.
    My toothbrush has to be wet before I start.
    I'd like to run a warm bath.
    My fingers are all sticky from the dough.
    The sink is about to overflow and the flow has to stop.
    I want the water to come out a bit hotter.
    This sponge is bone dry and I need it damp.
    Turn on the tap.
    Run the water.
    Open the faucet.
    Shut off the tap.
    Which part of the faucet starts the water?
    What do I twist on the tap?
    uh can you get the tap going
    I want tap water, not bottled.
    My hands are covered in mud from the garden.
    I need to rinse these grapes before eating them.
    I have burned my finger and must cool it quickly.
    My mouth is full of toothpaste and I need to rinse.
    I want to splash my face to wake myself up.
    The kettle is empty and I need to fill it.
    These greasy plates need a good soak before I scrub them.
    I have just touched raw chicken and should wash up.
    My dog's water dish is bone dry again.
    I need to dampen this cloth to wipe the counter.
    The tulips I bought need water in their vase.
    I have soap in my eyes and it stings.
    I want to wash the paint out of these brushes.
    My bucket needs filling before I can mop.
- serves:
  - kettle | grasp | handle | hold
  say: |
    The water has boiled and I need to get it off the stove safely.
    That whistling won't stop until I take it off the heat.
    I want to carry the boiling water to the table without scalding myself.
    Let me bring the freshly brewed tea over to our guests.
    It just clicked off, so I can lift it from its base now.
    I need a cool place for my hand while I move the water for tea.
    I'm taking the thing we boil water in over to the sink.
    I'd like to make tea for everybody.
    The steel is scorching, but I have to shift the boiled water to the back burner.
    I want steady control while I carry a litre of boiling water.
    By the weight I could tell if there's enough water for two teas.
    Pick up the kettle.
    Bring me the teapot.
    Put the kettle on.
    Where do I hold a hot kettle?
    Which part of the teapot is for carrying?
    um grab the kettle off the stove
    The kettle, not the saucepan, bring it here.
    The water has boiled and my teabag is waiting.
    I want to pour boiling water without scalding my fingers.
    My instant noodles just need hot water up to the line.
    I hear whistling from the stove, so it is time for tea.
    I would like to fill my hot water bottle for the night.
    The coffee grounds are in the filter and I am ready to pour.
    My guests would like their tea topped up with hot water.
    I need to fetch water from the sink to boil for tea.
    I want to cover this couscous with freshly boiled water.
    My cocoa powder is in the mug and the water is ready.
    I need boiling water in this flask before our hike.
    I would like to bring the hot water over to the table.
    This stock cube needs dissolving and I have just boiled some water.
    I want to warm the teapot before adding the leaves.
- serves:
  - kettle | open | lid | lift
  say: |
    I need to get fresh water in before I can boil it for tea.
    Let me look inside to see how bad the limescale is.
    The loose leaves have to go in before the brewing starts.
    I want to check if there's enough water in there for two coffees.
    The descaler needs to go inside, but the top is shut.
    I'd like to scoop out the used tea leaves after serving everyone.
    The inside of our water boiler should air dry overnight.
    We've run out of boiled water and I have to get in to refill it.
    I want to let the steam out so the water cools for green tea.
    A few more tea bags should go into the brew.
    I need to reach the filter inside the thing that boils our water.
    Open the kettle.
    Lift the kettle's lid.
    Open up the teapot.
    Which part of the kettle opens for filling?
    What do I raise to look inside the teapot?
    uh pop the kettle open
    Don't pour yet, open the kettle first.
- serves:
  - kettle | pour | spout | pour
  say: |
    I want a thin, steady stream of hot water over my coffee grounds.
    The boiling water has to land on the tea bag and nowhere else.
    My instant noodles are waiting for their hot water.
    I need to aim carefully into the narrow neck of the hot water bottle.
    Let me serve the tea without dribbling on the tablecloth.
    I'd like to direct some boiling water onto my oats.
    The brew should flow out neatly for each guest.
    I want to see where the steam and hot water come out.
    A precise trickle of hot water will bloom these beans.
    The couscous needs just-boiled water streamed over it.
    I'd like to serve mint tea from a height, Moroccan style.
    Pour from the kettle.
    Pour me some tea from the teapot.
    Point the spout at the mug.
    Where does water come out of the kettle?
    Which part of the teapot directs the tea?
    um pour the hot water out of the kettle
    Not the handle, the end of the kettle that pours.
- serves:
  - kettle | open | lid | hold
  say: |
    I want to uncover the boiling water for tea without steaming my fingers.
    The top of the tea brewer is hot, so I need its little knob.
    Let me pinch the topper off and see how the tea is brewing.
    I need to set the top piece aside while I refill the tea water.
    There must be a cool spot for taking the cover off the whistling thing.
    I'd like to put the top back on the brewing tea without dropping it.
    The cover from the water boiler needs a separate rinse.
    I want a fingertip on the knob so the top won't fall while I serve tea.
    To stir the steeping leaves I have to pluck the top away.
    That small china cover is delicate, and I want to lift it off the brew safely.
    The top is rattling as the tea water boils and I'd like to take it off.
    Pick up the kettle lid.
    Take the teapot lid by its knob.
    Hand me the lid of the kettle.
    Where do I hold the kettle lid?
    Which part of the teapot's lid is safe to touch?
    er grab the knob on the kettle lid
    Only the lid, not the whole kettle.
- serves:
  - pitcher | grasp | handle | hold
  say: |
    I want to carry the whole batch of sangria out to the patio.
    Two litres of iced water is heavy, so I need a secure place for my hand.
    The sides are wet with condensation and I don't want to drop everyone's lemonade.
    I need to lift the frothed milk without touching the hot steel.
    Pick up the jug.
    Pass the water pitcher.
    Bring the milk jug over.
    Where do I hold the pitcher?
    Which part of the jug is for lifting it?
    uh grab that jug for me
    The pitcher, not the bottle.
- serves:
  - pitcher | grasp | handle | hold
  - water bottle | grasp | body | hold
  - soda bottle | grasp | body | hold
  - juice bottle | grasp | body | hold
  say: |
    I'm waiting tables and need to take water round for refills.
    The iced tea should go back into the fridge.
    Let me bring the fresh juice to the breakfast table.
    Would you send the cream down to my end?
    I'd like to offer everyone some more homemade lemonade.
    The filtered water needs moving to make room for the roast.
    I want to take enough water for the whole meeting into the conference room.
- serves:
  - pitcher | close | lid | cover
  say: |
    Wasps keep getting into the lemonade we're all sharing.
    I don't want the batch of iced tea to pick up fridge smells.
    The water for the table should be kept free of dust.
    I need to stop the sangria sloshing out on the way to the picnic.
    The fresh-squeezed juice has to keep until tomorrow's breakfast.
    Leaves are blowing into the punch I made for the garden party.
    I'd like to protect the cold brew batch while it steeps overnight.
    Fruit flies have found the family's orange juice.
    The smoothie will hit the ceiling unless the top is closed.
    I want the cucumber water shielded until the guests come.
    Nothing should fall into the milk we've set out for serving.
    Cover the pitcher.
    Put the lid on the jug.
    Close the water jug.
    What keeps bugs out of the pitcher?
    Which part of the jug closes it?
    um cover up the jug please
    Don't leave the pitcher open.
- serves:
  - pitcher | pour | opening | pour
  say: |
    I want the lemonade to flow neatly into each guest's glass.
    Ice and orange slices need to go into the sangria.
    The water for the table is low and has to be topped up.
    I'd like to stream a little cream over my pie.
    The leftover iced tea from the party should be tipped away.
    I need to get a long spoon in to stir the batch of punch.
    Let me share out the juice without it running down the side.
    The pancake batter should run onto the griddle in a smooth ribbon.
    I'm mixing squash for the whole team and the water has to go in.
    Some mint sprigs should be dropped in with the mojitos.
    I want to see where the milk will run out when I tilt it.
    Pour from the jug.
    Fill the pitcher.
    Empty the carafe.
    Where does the juice come out of the pitcher?
    Which part of the jug do I fill it through?
    so uh pour some out of the jug
    Pour from the pitcher, not the kettle.
- serves:
  - pitcher | open | lid | hold
  say: |
    I need to uncover the lemonade so I can add more ice.
    Let me pluck the top off the iced tea and give it a stir.
    The water filter is due for a change and the cover is in the way.
    I want to take the top off the sangria without touching its underside.
    The guests are here, so the juice can be uncovered.
    I'd like to pinch the knob and look at how much punch is left.
    The cover on the table water is sticky and needs washing.
    More lemon has to go into the batch, but it's closed on top.
    I want something to hold on to as I uncover the milk for serving.
    Before refilling everyone's water supply I must set the top aside.
    I'd like to uncover the batch of cold brew and smell it.
    Take the lid off the jug.
    Pick up the pitcher lid.
    Lift the jug's cover by the knob.
    Where do I grab the pitcher lid?
    Which part of the jug lid do I lift it by?
    uh get the lid off that pitcher
    Leave the jug there and just lift its lid.
- serves:
  - pot | grasp | handle | hold
  say: |
    The soup is boiling over and has to come off the burner.
    I need to carry the pasta to the sink to drain it.
    Let me bring the stew to the table without burning myself.
    I want to keep the sauce from sliding around while I whisk.
    The rice is done and should be moved to the back of the stove.
    With my oven mitts on, I'm ready to shift the chilli.
    I'd like to tilt the gravy so I can scrape out the last of it.
    The popcorn needs shaking over the flame.
    This stock is heavy and I need a safe place for both hands.
    The milk is about to scorch unless I get it off the heat.
    I want to take the cooled curry to the fridge.
    Pick up the pot.
    Move the saucepan.
    Take the pan off the stove.
    Where do I hold a hot saucepan?
    Which part of the pot do I carry it by?
    um grab the pot before it boils over
    Lift the pot, not its lid.
- serves:
  - pot | close | lid | cover
  - pot lid | grasp | handle | lift
  say: |
    I want the pasta water to come to a boil faster.
    The rice needs its steam trapped for ten more minutes.
    Tomato sauce is spattering all over the stove.
    I'd like the stew to stay warm until everyone is home.
    The popcorn will fly everywhere once it starts.
    I need to keep the moisture in while the beef braises.
    Flies shouldn't be able to get at the leftover soup.
    The recipe says to let it simmer with no steam escaping.
    I want to stop the curry smell from filling the flat.
    The oil has caught fire and must be smothered.
    These dumplings will only steam if they're closed in.
    Cover the pot.
    Put the lid on the saucepan.
    Close the stockpot.
    Which part of the pot keeps the steam in?
    What stops the saucepan from splattering?
    uh cover the soup for me
    Don't leave the pot uncovered.
- serves:
  - pot | place | opening | contain
  say: |
    I want to make soup for dinner.
    The water is bubbling and the spaghetti is ready to go in.
    These chopped carrots need to join the stew.
    I'd like to boil a few eggs.
    The broth needs a pinch of salt and a good stir.
    I need somewhere to simmer this sauce.
    The potatoes are peeled and waiting to be boiled.
    Let me get a ladle down into the chilli.
    A warm batch of porridge would be a good start to the day.
    I have to heat up last night's curry on the stove.
    Where should the dumplings go once the water is rolling?
    Put the vegetables in the pot.
    Cook the noodles in the saucepan.
    Fill the stockpot with water.
    Where do ingredients go into the pot?
    Which part of the saucepan do I stir through?
    so um toss the pasta in the pot
    Boil it in the pot, not the kettle.
- serves:
  - pot lid | grasp | handle | lift
  - pot | open | lid | cover
  say: |
    I want to peek at the stew without getting a steam burn.
    Let me see whether the rice has absorbed all its water.
    The soup needs stirring, but it's covered.
    It's foaming up under there and the steam has to be let out.
    I'd like to smell what's been simmering all afternoon.
    The sauce should reduce uncovered from now on.
    I need a cool knob to take the top off the casserole.
    Dinner is served, so it's time to reveal the curry.
    I can't add the herbs until the cover is out of the way.
    The glass is fogged and I can't tell if the potatoes are done.
    I want to taste the broth, which means uncovering it first.
    Take the lid off the pot.
    Lift the saucepan lid.
    Pick up the pot lid.
    Where do I grab the pot lid?
    Which part of the saucepan's lid is safe to touch?
    uh lift the lid and check the soup
    Don't move the pot, just raise the lid.
- serves:
  - wine glass | pour | opening | pour
  say: |
    This wine is corked and mine has to go down the sink.
    I want to aim the merlot so not a drop misses the rim.
    Let me tip half of my champagne into yours.
    The rest of my white can go into the risotto.
    At the tasting I need to dump my sample before the next one.
    I'd like to line the decanter up right above where the red goes in.
    The dregs from last night's toast should be tipped out.
    I was served too much rose and want to let some run back out.
    The bubbly has to enter at an angle, just past the lip.
    I want to trickle my leftover Chianti into the sauce.
    I need to know exactly where the stream of wine should enter.
    Empty the wine glass.
    Pour the wine out of the glass.
    Tip out the goblet.
    Where does wine leave the glass when I tilt it?
    Which part of the wine glass do I pour through?
    um dump out that wine glass
    Not the stem, the top of the wine glass where it pours.
- serves:
  - bed | lie | sleeping surface | support
  - sofa | lie | couch cushion | support
  say: |
    I can barely keep my eyes open after that night shift
    It's two in the morning and I have to be up at six
    The jet lag has hit and I need to be horizontal
    I want to stretch out full length and drift off
    A twenty minute nap would save my afternoon
    This fever has me wanting to curl up under a blanket all day
    The doctor told me to lie flat until the dizziness passes
    My toddler dozed off in the car and needs laying somewhere soft
    Can't stop yawning, so I'm calling it a night
    Our guest missed the last train and has to crash here
    After studying until sunrise, all I can think about is dreaming
    I'd like to lie down in the dark until this migraine fades
    Time for a siesta while it's too hot to work
    The baby is finally quiet, so here's my chance for some shut-eye
    I want to flop face down and forget today happened
    Those pills are making me terribly drowsy
    Where could I get forty winks before the party?
    My whole body needs to rest, from head to heels
    Having driven through the night, Dad ought to doze for a few hours
    I'm looking for a comfortable spot to lie on my side and snooze
    I keep nodding off over my book and should give in
    Let me recharge with a proper lie-down
    I need a nap
    Find me somewhere to sleep
    I want to lie down
    um im so sleepy i just wanna like pass out somewhere
    uh where can i lie down for a bit
    I don't want to sit, I want to lie down
- serves:
  - bed | lie | sleeping surface | support
  say: |
    Teeth brushed, pyjamas on, ready for a solid eight hours
    I want to slip between fresh sheets and not move until morning
    We've checked into the hotel and I'm ready to turn in
    I'd love to sprawl like a starfish with room to roll over
    Story time is over and my daughter needs tucking in
    My partner and I need a comfortable place to spend the night side by side
    After a week of camping, I long for a proper night on something springy
    I'm hoping to wake up tomorrow refreshed and free of aches
    It's Sunday and I plan to stay under the duvet until noon
    I need a broad padded area that cradles my hips and shoulders overnight
    The fitted sheet is out of the dryer and needs to go back on
    Grandpa is home from surgery and must stay lying down all week
    I toss and turn, so I need plenty of soft space tonight
    With an exam tomorrow, an early night is the sensible thing
    I want my weight spread evenly while I dream
    Before buying, I'd like to feel how firm it is where my body would lie all night
    Cold rain outside makes me want to burrow under the covers
    Show me where my pillow and I belong for the night
    The alarm is set and there's nothing left to do but drift off
    I want to lie with my spine straight right through to sunrise
    Patients on this ward need somewhere comfortable to lie overnight
    My son is worn out and it's long past lights out
    I need deep, unbroken rest tonight before the marathon
    Where should I spread the quilt so I can crawl under it?
    Tonight I want to feel like I'm floating on a cloud as I doze off
    I'm ready to hit the hay
    The new memory foam topper needs laying where I'll feel it at night
    I'd like to settle in for the night with my head on a pillow
    Nothing beats climbing under warm blankets at the end of a winter day
    Our lodger wants to see exactly where she'll be lying at night
    I'm going to bed
    Show me the mattress
    Time for bed
    Lay him on the bed
    I want to sleep in the bed
    Let me stretch out on the mattress
    Help me get into bed
    Put the baby down on the cot
    Take me to my bunk
    I'd like a good night's sleep
    Which part of the bed do I lie on?
    What part of a bed cushions the body at night?
    Where on the bed would a person sleep?
    Which bit of the bed do the sheets cover?
    What area of this bed is meant to be soft?
    Which part of the bed touches my back when I'm lying down?
    Where on the bed does the pillow go?
    What makes the bed comfortable to rest on?
    Which region of the bed takes a sleeper's body directly?
    okay so um i think im gonna go to bed now
    yeah uh just show me the the mattress
    hmm i wanna get under the covers you know
    so like which bit of the bed do i actually lie on
    Somewhere to sleep, but not the sofa
    Not the frame, the part I lie on
    I'm not spending another night on the couch, I want a real bed
    I can barely keep my eyes open any longer.
    It is past midnight and I have an early start.
    I am ready to call it a night.
    The night shift has left me completely wiped out.
    I have a fever and need to lie flat for hours.
    Jet lag has hit me and I need eight solid hours.
    I want to stretch out fully and drift off.
    My pajamas are on and my teeth are brushed.
    I cannot stop yawning, so I am turning in.
    The doctor ordered me to stay horizontal for two days.
    I would love a long, proper nap this afternoon.
    My toddler has dozed off and I need to tuck her in.
    I want to be well rested for tomorrow's exam.
    This migraine will only pass if I lie in the dark.
    I have been awake for thirty hours straight.
    I just want to crawl under the covers until morning.
    These pills are making me terribly drowsy tonight.
    After driving all day, I am ready to crash for the night.
    My whole body needs to lie still after the marathon.
    It is Saturday and I want two more hours of dreams.
    I keep nodding off over the same page.
    My overnight guest is exhausted and I need to put him somewhere.
    I want to sprawl on my stomach and forget today until sunrise.
    The baby is finally quiet, so this is my chance for some shut-eye.
    I have checked into the hotel and want to pass out.
    The flu has drained me and I cannot stay upright.
    I promised myself an early night for once.
    My eyelids feel like lead after that party.
    I need to recharge overnight before the big hike.
    I want to lay my head down and wake up refreshed.
    After a week of camping I long for a comfortable night.
    My alarm is set and there is nothing left but to doze off.
    I would like a siesta while the heat is at its worst.
    I studied until dawn and now my body is shutting down.
    I want to curl up under the duvet for the night.
- serves:
  - bed | find | bed frame | support
  - bed | find | leg | support
  say: |
    I want my mattress kept up off the cold floor
    Something has to raise the mattress so air can circulate underneath
    The basement gets damp, so where I sleep should be well above the ground
    I need a sturdy base that won't collapse in the middle of the night
    With two adults and a dog up there, what's taking all the load?
    Every time I roll over something beneath me creaks
    I'd like clearance for boxes underneath where I sleep
    Before the kids jump on it, let me check that what's below the mattress is solid
    My sleeping setup wobbles and I want to find the loose joint
    I'm a heavy sleeper in the literal sense and need strength underneath me
    Getting up is easier on my knees when the mattress is elevated
    I want to feel sure nothing will give way beneath me while I dream
    Mould grew last time the mattress lay straight on the carpet
    I care less about softness than about staying steady all night
    Crawling bugs worry me, so I'd like to sleep raised on something rigid
    What is keeping my mattress at this height?
    What holds the bed up?
    um whats keeping the mattress like off the floor
- serves:
  - bed | find | bed frame | support
  say: |
    The new mattress has arrived and needs something solid to go on
    I want to stop my mattress sagging in the middle
    My mattress keeps sliding sideways and needs a rigid border around it
    I'm after a firm foundation for the place I sleep
    We're moving house and I need to take apart the structure beneath the mattress
    The bolts under where I sleep could do with tightening
    I'd like the weight of mattress and sleeper spread across something strong
    A good night's rest begins with a stable structure underneath
    Let me inspect the woodwork that carries the mattress
    I think one of the slats cracked last night
    Foam alone is too floppy and needs a skeleton to keep its shape
    In the guest room I want the mattress to stay level and square
    I want the whole sleeping arrangement to hold together for years
    The box spring has to rest on something
    As a carpenter, I'm curious how the load under the sleeper is carried
    I'm buying second hand and want to check the rails around the mattress for cracks
    Keep my mattress from shifting when I toss and turn
    We need a dependable platform before we unroll the memory foam
    The headboard has to bolt onto something
    I'd like to repaint the timber that surrounds my mattress
    My landlord asked for a photo of the broken structure under the mattress
    I need a mattress to stay put, with its edges properly braced
    It sinks on one side at night, and the padding isn't to blame
    After flipping the mattress, what do I lower it back onto?
    The bedroom needs a solid backbone for all that soft bedding
    I want to oil the squeaky metalwork I sleep above
    Our twins bounce every morning, so the underlying construction had better be tough
    The warranty says the mattress must rest on a proper base
    I'm assembling the bedroom and starting with the piece everything else lies on
    Grandma's safety rail must clamp to something rigid beside her mattress
    I wish to keep the springs evenly held from below so they last longer
    I keep banging my shin on the hard edge around the mattress
    Stability matters most to me when setting up a place to sleep
    I'd like to reinforce whatever lies between the mattress and the floor
    With the bedding stripped and the mattress gone, I can dust what's left
    I want proper structural backing under my mattress
    No more mattress on the floor like a student, I want it mounted properly
    I need to measure the structure to see whether a queen mattress fits into it
    When my partner turns over, I'd like the whole construction to stay still
    The delivery men are asking what they should set the mattress into
    My new latex mattress weighs a ton and something must bear it
    I'm looking for what gives my sleeping place its shape and strength
    Woodworm may have got into the beams I sleep on top of
    The hostel inspector wants to see that the bunks are soundly built
    Make sure the mattress can't bow or slip through
    Show me the bed frame
    Check the bedstead
    Find the base of the bed
    Point to the bed's structure
    Tighten up the bed
    Put the mattress on its base
    Is the bed sturdy enough?
    I need to fix the bed's side rails
    Look at the woodwork of the bed
    Support the mattress
    Hold the mattress in place
    Steady this creaky bed
    Which part of the bed carries the mattress?
    What gives the bed its rigidity?
    Which part of a bed keeps everything together?
    What does the mattress rest on in this bed?
    Which piece of the bed bears the overall load?
    What stops the bed from sagging?
    Which part of the bed is made of wood or metal?
    What part of the bed provides structural stability?
    Which bit of the bed would I have to assemble first?
    uh the thing the mattress goes on you know the wooden bit
    so um my bed squeaks can you find the structure under it
    er show me the like the frame of the bed
    i mean whatever holds the mattress in place yeah that
    Not the mattress, the thing under it
    I don't mean where I lie, I mean what holds that together
    Ignore the bedding and show me the bed's structure
    I want to keep my mattress off the damp floor.
    My new mattress needs something solid underneath it.
    I would like storage room beneath the place where I spend my nights.
    My mattress is getting moldy from lying directly on the carpet.
    I need somewhere to lay these wooden slats for the mattress.
    I want my mattress to stop sliding around the room.
    Getting up from a floor-level mattress is too hard on my knees.
    I need air to circulate beneath my mattress.
    The box spring has arrived and I need somewhere to put it.
    I want to be higher than the cold drafts at night.
    My mattress sags because nothing firm is beneath it.
    I worry about insects reaching my mattress down on the ground.
    I need something strong enough for two adults and a heavy mattress.
    I want the robot vacuum to fit beneath my mattress.
    The movers are asking me where the mattress should go.
    I would like the guest mattress raised to a decent height.
    My mattress warranty says it cannot lie on the bare floor.
    I want everything beneath me to stay steady when I roll over at night.
    The basement sometimes floods, so my mattress must stay well above ground.
    I have aired the mattress and need to return it to its place.
    I want to slide my winter boxes under the mattress.
    My children jump on the mattress, so it needs something sturdy below.
    I need the mattress to stay level from corner to corner.
    I am tired of living like a student with my mattress on the floor.
    I want to protect the underside of my mattress from dirt.
    My father needs his mattress at knee height after his operation.
    I need the weight of this thick mattress spread evenly.
    I want to sweep beneath the mattress without moving it.
    This foam mattress needs somewhere rigid to expand after I unroll it.
    I would like my futon off the ground before winter.
    My puppy keeps climbing onto the mattress because it is so low.
    I need all four corners of my mattress kept in place.
    The heated floor will ruin my mattress unless I raise it.
    I want my nights free of wobbling beneath the mattress.
    My mattress has leaned against the wall ever since we moved in.
- serves:
  - bed | find | leg | support
  - bed | find | bed frame | support
  say: |
    I want felt pads where my bed meets the floorboards
    One corner of where I sleep is lower and needs a shim
    Risers would give me a few more inches of storage under my mattress
    I stubbed my toe on one of the posts under the bed
    Four dents in the bedroom carpet show where all the weight comes down
    The robot vacuum keeps bumping into the uprights beneath where I sleep
    I need to see what carries the slats' weight down to the ground
    My bed rocks because one corner doesn't reach the floor
    The bedbug traps go under each point that touches the ground
    I'd like to saw a bit off so that I sleep lower down
    The bedroom floor gets scratched whenever my sleeping spot shifts
    Something at each corner has to lift the rails clear of the rug
    Show me the legs of the bed frame
    Check the bed's feet
    Find a leg of the bedstead
    Which part of the bed frame touches the floor?
    What does the bed frame stand on?
    um the little feet on the bed frame where are they
    Not the rails, the bits the bed stands on
- serves:
  - bench | sit | seat | support
  - chair | sit | seat | support
  - sofa | sit | couch cushion | support
  - seat | sit | seat | support
  say: |
    Halfway round the park, I could do with a breather
    I'd like to stop by the pond and watch the ducks for a while
    The bus isn't due for twenty minutes and my feet ache
    It's a lovely day to eat my sandwich outdoors
    While the kids play on the swings, I'll take the weight off
    That hill has left me winded and I need to pause by the trail
    I want to enjoy the sunset without standing the whole time
    Grandad can't walk much farther along the promenade without a rest
    Let me settle under the trees with my novel
    After my jog I need somewhere to catch my breath
    The train is delayed and I'm tired of pacing the platform
    A spot of people watching in the square would be pleasant
    I'd like to rest among the roses and listen to the birds
    The grass is wet, so I need somewhere raised to rest
    My dog is happy sniffing around, and my legs want a break
    I'm early for class and could relax in the courtyard
    Where can I perch to lace up my skates?
    I want to sketch the fountain, which will take a good hour
    This ice cream would be nicer if I weren't walking
    Weeding the garden has worn me out and I need five minutes
    I'd love to linger here and take in the view of the harbour
    There's a stone in my boot and I can't get it out standing on the path
    We've been sightseeing all morning and my calves are burning
    Feeding the pigeons is more fun when I'm off my feet
    I want some fresh air and a quiet place to rest outside
    Waiting outside the shop for my wife could take ages
    I'd like to soak up some sun on my lunch break
    Between sets at the tennis court I need to rest my legs
    This painting deserves a long look, but the gallery has tired my feet
    A peaceful moment in the churchyard would do me good
    I need to stop on this walk and feed the baby
    Let me read the paper out in the morning air
    The shopping is heavy and I need a rest on the way home
    I need a rest in the park
    Find somewhere to sit outside
    Let's sit in the garden
    um is there like somewhere to sit out here in the park
    phew uh long walk i gotta stop by the path a minute
    I want to sit outdoors, but not on the ground
- serves:
  - bench | sit | seat | support
  - sofa | sit | couch cushion | support
  say: |
    My friend and I want to rest side by side and chat
    Is there room for all three of us to take a load off together?
    I'd like to rest with my bag right next to me and space to spare
    We're on a date and would like to be shoulder to shoulder for a while
    The children could all wait in a row if there were something long enough
    I don't mind sharing with a stranger as long as I'm off my feet
    Mum and I need one place where we can both rest our legs
    For the group photo, the front row shouldn't be standing
    Find a seat for two
    uh somewhere we can both sit like together
    Somewhere to sit, but not a chair
- serves:
  - bench | sit | seat | support
  say: |
    I'd like to rest on those long wooden slats beside the path
    The substitutes need somewhere to wait together along the touchline
    In the locker room I need somewhere long and low to change my shoes
    The council put something by the river for tired walkers, and I'm one
    I want to rest where the memorial plaque is, overlooking the sea
    Our hiking group wants to line up on one plank and eat lunch
    Two old friends meet in the park daily and need their usual shared spot
    At the picnic area the whole family can squeeze along one side
    I'm after a public, weatherproof place where several of us can rest
    We'd like to watch the match from the sideline, all in a row and off our feet
    I want to sit on the bench
    Find me a park bench
    Take me to that bench
    Let's rest on the bench
    Is there space on the bench?
    Help Grandma onto the bench
    I'll wait on the bench
    Sit down on the pew
    Show me the bench seat
    Grab us a spot on the garden bench
    Which part of the bench would I sit on?
    What part of a bench takes my weight?
    Where on the bench do people rest?
    Which area of this bench should I wipe before sitting?
    What bit of the bench is shared by several people?
    Where does my bottom go on the bench?
    Which surface of the bench is made for resting on?
    If I brought a cushion, where on the bench would it go?
    What part of the bench lets me get off my feet?
    uh yeah ill just sit on that bench there
    can you um find the bench i need a minute
    so where do i like sit on this bench
    okay er lets take the bench
    The bench, please, not the chair
    Not the couch, I'd rather sit on the bench
    I don't want the back of the bench, just where you sit
    I need a breather halfway through my walk around the park.
    The bus is twenty minutes away and my legs ache.
    I would love to linger by the pond and feed the ducks.
    I want to rest while my children enjoy the playground.
    My jog along the river has left my legs like jelly.
    I want to eat my sandwich outdoors without getting grass stains.
    My train is delayed and I cannot stand on this platform forever.
    I would like to pause on the promenade and enjoy the sunset.
    The coach has taken me off, so I will rest by the sideline.
    I need to get a pebble out of my boot on this trail.
    My friend and I want to rest side by side in the square.
    I feel like reading the newspaper under the trees for an hour.
    My dog is still running around, but my legs have had enough.
    I want to admire this painting for a while without standing.
    I have to lace up my skates at the edge of the rink.
    Sightseeing has worn me out and the hotel is still far away.
    I would like to rest among the roses in the public garden.
    We want to finish our ice creams before strolling any farther.
    I am early for the ferry and tired of standing on the pier.
    I fancy an hour of people watching beside the fountain.
    The lawn is wet, but I still want to rest out here.
    Grandpa and I need a short break on our way through the zoo.
    I have reached the lookout and want to rest with the view.
    My legs need a minute here in the locker room after practice.
    I want to spend the gap between lectures resting in the courtyard.
    I would like to sketch the cathedral from the plaza without standing.
    My feet gave out halfway down the high street.
    I promised to wait by the park gate, but standing is tiring.
    I hope to rest quietly by the lake and listen to the birds.
    After weeding all morning, I want five minutes off my feet outside.
    I need to rest between sets here at the tennis court.
    I have pushed this stroller for miles and need a roadside break.
    Our little hiking group needs somewhere to rest together off the mud.
    I want to enjoy my takeaway coffee in the sunshine, off my feet.
    The tram is late again and my hip hates standing at this stop.
- serves:
  - chair | sit | seat | support
  - sofa | sit | couch cushion | support
  - bench | sit | seat | support
  - seat | sit | seat | support
  say: |
    Been on my feet since dawn
    I've stood in that queue for two hours and my knees are done
    These heels are killing me
    I feel a bit faint and shouldn't stay standing
    Our visitor is still hovering in the doorway and ought to be made comfortable
    At eight months pregnant, I can't stand for long
    Let me take the weight off for a moment
    Five flights of stairs have turned my thighs to jelly
    That news is a shock, and my knees have gone weak
    I twisted my ankle and need to get off it
    It'll be a long wait, so I may as well be comfortable
    Tying my laces would be easier if I weren't balancing on one foot
    The old gentleman with the cane looks as if he needs a rest
    Where can I park myself for ten minutes?
    After a double shift on the shop floor my soles are throbbing
    I'd like to drink my tea without standing around
    This phone call is going to be long and I'm sick of pacing
    We danced all night and now I need a breather
    I want to rest but stay upright and awake
    My little boy wants to climb onto my lap
    Leg day at the gym has finished me off
    I need to sit down
    Find me a seat
    Anywhere to sit?
    Offer our guest a place to sit
    oh man um my feet hurt i gotta sit
    is there uh anywhere i can like sit down
    I don't want to lie down, just get off my feet
    My knees are wobbling after climbing all those stairs.
    I need to take the weight off my swollen ankle.
    I would rather not stand through this whole conversation.
    My calves are burning from eight hours behind the counter.
    I keep losing my balance trying to pull these boots on.
    The wait will be long and my heels already hurt.
    I want to rest my legs before the next errand.
    I feel a little lightheaded and should get off my feet.
    My granddaughter wants to climb onto my lap for a story.
    At my age, standing this long is simply too much.
    These new shoes have given me blisters, so I need a break.
    I have paced around for an hour and my legs are done.
    The doctor told me not to stand for long after surgery.
    I am eight months pregnant and my feet are killing me.
    Let me catch my breath and give my thighs a rest.
- serves:
  - chair | sit | seat | support
  - bench | sit | seat | support
  - stool | sit | seat | support
  say: |
    Dinner is served and I'd like to take my place
    I've got three hours of emails and can't do them standing
    The meeting is starting, so I should settle at the table
    My daughter needs to get down to her homework at the right height
    I want to be level with the keyboard while I type
    Time to join the others for a round of cards
    The lecture is about to begin and I'm the only one still up
    I'd like to eat my soup properly rather than over the sink
    Peeling all these potatoes will be easier off my feet
    My trousers are muddy, so I need to rest on something firm and wipeable
    I'm going to practise the piano for half an hour
    Let me get settled to fill in these forms
    The waiter has shown us to our table
    This jigsaw will take all evening and I can't keep stooping over it
    I need somewhere firm to sit
    Somewhere to sit but not the sofa
    uh i wanna sit just not on the couch
    Nothing squashy, I want a hard seat
- serves:
  - chair | sit | seat | support
  say: |
    I need a place for one that I can pull up to my desk
    The candidate is here and needs a spot across from the interviewer
    The barber is ready for me and I need to be lower than his hands
    One more guest is coming to dinner and needs a place of her own
    My video call starts soon and I need to be settled at my workstation
    I want my hips and thighs held comfortably through a day at the office
    Each pupil needs an individual place for the exam
    The cellist can't perform standing up
    I have a booster cushion for my toddler to use at dinner, so where does it go?
    For my portrait, I'm to pose upright on something with four legs
    Pull up a chair
    I want to sit on the chair
    Get me a stool
    Let me have the office chair
    Help him into the armchair
    I'll take that dining chair
    Show me the seat of the chair
    Sit on the stool
    Which part of the chair do I sit on?
    What part of a chair bears most of my weight?
    Where on this chair do my thighs rest?
    Which surface of the chair goes under my bottom?
    Where should a cushion go on the chair if I want to be higher?
    What part of the stool is for resting on?
    Which area of the chair do I lower myself onto?
    Where on a chair would the cat curl up?
    What bit of the chair keeps me off the floor?
    um can i get that chair to sit on
    so uh where do i sit on this chair thing
    yeah just a stool or a chair whatever
    A chair, please, not the bench or the couch
    Not the backrest, the part of the chair I sit on
    I don't need the arms of the chair, only where my bottom goes
    I am ready to join everyone at the table for dinner.
    I have three hours of paperwork to do at my desk.
    My exam starts shortly and I should take my place.
    I would like to eat my breakfast properly instead of standing.
    The interviewer has invited me to make myself comfortable across the desk.
    I need to be at desk height to write these letters.
    The meeting is starting and I am the only one still standing.
    It is my turn for a haircut and the barber is waiting.
    I want to settle in at the table for a card game.
    Standing over this jigsaw all afternoon is tiring my legs.
    The teacher asked us all to settle at our desks.
    I plan to spend the morning at my sewing machine.
    My coffee has arrived, so I will take that corner table.
    I want to get level with my son while he does homework.
    I am tired of working on my feet in this office.
    I would like to face my opponent across the chessboard for a while.
    My video appointment begins soon, so I should settle at the desk.
    I need a place in the library to study until closing.
    The waiter has shown me to our table by the fireplace.
    I want to rest my legs while peeling potatoes at the table.
- serves:
  - chair | find | back | support
  say: |
    My spine aches from hunching over this report
    I want to lean away from the screen and think for a minute
    The physio says I must stop slouching at my desk
    Something firm behind my shoulder blades would feel wonderful
    I'd like to recline a little without toppling over
    My lumbar region needs help during these long meetings
    Holding myself upright all through dinner is exhausting
    After that huge meal I just want to tilt away from the table
    I'm trying to improve my posture while I type
    Let my torso relax against something while I read
    With a slipped disc, I can't stay upright without something behind me
    The lecture has another hour to go and my core has given up
    I want to put my hands behind my head and lounge at my desk
    Where should this lumbar pillow be strapped?
    Perching on the edge has left my upper body stiff
    I'd like to keep my vertebrae aligned during a long gaming session
    Grandma tends to tip rearwards, so she needs something behind her at meals
    The deadline is met, and now I can lean and exhale
    My shoulders need something to settle against
    I want to stretch by arching over something behind me
    Being pregnant, I need relief just above my hips when I'm at the table
    For meditation I'd like my trunk kept straight with no effort
    I've been bent forward sewing for hours and need to go the other way
    Is there anything to prop up my upper body while I wait?
    I'd like to take the pressure off my lower spine as I work
    The nurse told me to lean against something while she takes the reading
    My son curls over his homework like a prawn and should straighten up
    During the webinar I'd rather listen in a relaxed, reclined position
    I want to press this heat pad between my spine and something solid
    Lifting boxes all day has left the muscles along my spine begging for rest
    I'm already off my feet, but my torso still has nothing to rest on
    Give me something to slump against
    Ergonomics matter to me, particularly the natural curve of my spine
    I'd like to look up at the ceiling without falling over behind
    A long interview is easier if I can stay tall without straining
    My scoliosis flares up unless something braces me from behind
    I need to ease the tension between my shoulders while studying
    Let me sink rearwards and close my eyes for a second at my desk
    The choir director wants us upright, spines touching what's behind us
    I want to feel something snug along my spine as I write
    After the drive, my lower spine wants to be pushed gently forward
    At the cafe I'd like to lean comfortably and watch the street
    Staying bolt upright unaided gets painful after ten minutes
    I'm trying not to crane toward the monitor, so what should I rest against?
    My jacket needs draping behind me while I eat
    Sciatica means I need a firm upright surface behind my waist
    I wish I could rest my upper body without going to lie down
    While the code compiles, I'm going to lean and stare into space
    The patient should stay propped upright from behind while eating
    I want my ribs and shoulders cradled from the rear
    Bad posture is giving me a sore neck and a rounded spine
    Knitting is far nicer with something to lean into
    My trunk muscles are too weak since the operation to keep me straight
    I'd like to lounge at an angle while I take this call
    Something has to catch me when I lean away from the table laughing
    Eight hours at a computer demands good lumbar care
    I need to unload my spine between patients
    Let me rest everything from my waist to my neck
    I want to lean back
    My back hurts
    Show me the backrest
    I need some back support
    Let me lean against the chair
    Support my lower back
    Hang my coat on the back of the chair
    Find the chair's back
    Help me sit up straight
    I'd like to recline in the armchair
    Something to lean on, please
    Rest my back on the office chair
    Which part of the chair do I lean against?
    What part of a chair supports the spine?
    Which bit of this chair helps my posture?
    What stops me falling backwards off the chair?
    Where on the chair do my shoulder blades go?
    Which part of the chair gives lumbar support?
    What section of the chair is behind me when I sit?
    Where on the chair would I drape a jacket?
    Which part of the chair keeps my torso upright?
    ugh my back is like killing me i need to lean on something
    um the bit of the chair you lean on
    so yeah i just wanna uh lean back a sec
    wheres the er the backrest
    hmm need something behind my spine you know
    Not the seat, the part I lean against
    My arms are fine, it's my spine that needs a rest
    I don't want to lie down, only lean back in the chair
    My spine aches from hunching over this desk all day.
    I want to recline a little and think this problem through.
    I keep slouching forward and need to fix my posture.
    My shoulder blades need something firm behind them while I work.
    I would like to lean away from the desk for a moment.
    My lumbar muscles are exhausted from keeping me upright.
    The physiotherapist says my spine should stay straight while I study.
    I want to relax my torso without leaving the table.
    After that meal I need to lean away and let my stomach settle.
    I have been perched forward for this entire meeting and it hurts.
    I feel like tipping my shoulders rearward and staring at the ceiling.
    My core is too tired to keep me upright through this lecture.
    I need something to lean against while I read this report.
    I want to stretch my spine between calls without standing up.
    Bending over my sewing has left my whole trunk stiff.
    I would like to recline while I listen to the presentation.
    There is a knot between my shoulder blades from stooping over homework.
    I want to take the strain off my spine during office hours.
    I need to stay upright at dinner without tiring my muscles.
    The essay is finished, so I can finally lean and exhale.
    I want to keep this heat pack pressed behind my waist while working.
    My lumbar pillow needs something firm to rest against.
    I would like to recline and close my eyes at my desk.
    My slipped disc flares up when there is nothing behind me.
    I want to let my upper body go slack for a minute.
    My mother keeps telling me to stop hunching over my plate.
    I need to ease my spine halfway through this long exam.
    I would like to look relaxed and lean a little during the interview.
    My shoulders have been rounded over these accounts since breakfast.
    I want to rest my torso while my opponent considers her move.
    Being pregnant, I need something behind me when I eat.
    I feel like reclining slightly while this long call drags on.
    My spine needs a break, but I cannot leave my workstation.
    I want to lean comfortably and view my drawing from farther away.
    Craning forward over the microscope has made my spine sore.
- serves:
  - chair | find | armrest | support
  say: |
    My elbows have nowhere to go while I read
    I need something at my sides to push on as I get up
    Since the hip operation I can't rise without using my hands
    My forearms are tired from hovering over the keyboard
    Grandpa needs something to grip as he lowers himself down
    I'd like to prop my elbow and rest my chin on my hand
    This plaster cast is heavy and I want to lay it on something beside me
    The nurse needs my forearm still and level for the blood test
    Holding the phone up for so long is tiring my elbow
    My knees are weak, so I'll have to lever myself up with my palms
    I want my shoulders to drop by giving my elbows a perch
    While feeding the baby, I need something under the elbow that cradles her head
    Where can my hands lie so they aren't in my lap?
    Getting to my feet takes a good shove from both sides these days
    My wrist aches from using the mouse with nothing under my forearm
    I'm nervous at the dentist and want something beside me to clutch
    I'd like to drum my fingers on something at my side while waiting
    Transferring from my walker, I need a handhold on either side of my hips
    A long gaming session is easier when my elbows are propped
    Knitting for hours leaves my upper limbs heavy
    I want to shift my weight by pressing down with both hands
    Tennis elbow means I shouldn't let it dangle while I work
    Mum gets stuck halfway when standing and needs some leverage
    I'd like to pose like a king on a throne, a hand laid out on each side
    This hardback is heavy and my elbows could use a ledge
    The physio showed me how to do little push-ups to lift my hips at my desk
    I tend to tip sideways and need something next to my waist
    The drip is in, and my forearm has to stay put for an hour
    Let me ease myself down slowly instead of dropping
    At nine months pregnant, I have to hoist myself up by hand
    I'd like my forearms level with the desk as I type
    My sling is off but the limb still needs somewhere to lie beside me
    During the film I want to claim a spot for my elbow
    Arthritis makes rising hard unless I can bear down on something
    I want to lean to one side on my elbow and listen
    Steady me as I go from seated to standing
    My biceps are wrecked from the gym and I can't hold them up any longer
    To keep the binoculars steady while seated, I need to brace my elbows
    The blood pressure cuff works best with my forearm relaxed on something
    Dangling hands make my neck tense through long meetings
    I feel dizzy when I rise and want a handhold right by my thigh
    Let my wrists hang over the end of something while my nails dry
    Dad's legs can't do all the work of standing up any more
    I want somewhere to plant my elbows while I steeple my fingers
    Holding this tablet would be effortless with a prop under each elbow
    The tattoo artist wants my forearm laid out at my side
    I need a boost to get up from the dinner table
    After painting the ceiling, everything from shoulder to fingertip needs a rest
    My elderly neighbour asks where to put her hands so she can rise safely
    I'd like a little ledge at my side for my elbow during the call
    A sore shoulder feels better when the elbow below it is held up
    With one foot in a boot, I have to press myself up by hand
    There should be something to my left and right to lay my hands on
    I wish my elbows didn't keep slipping off into thin air
    Before reaching for my crutches I need to push myself upright
    Between typing bursts I like to park my forearms
    I'm settled comfortably except that my elbows are unsupported
    Scooting myself forward would be easier with something to grab on each side
    I want to rest my arms
    Show me the armrest
    Help me get up from the chair
    Find the arm of the chair
    Somewhere for my elbow, please
    Let me push myself out of this armchair
    Put my arm on the chair
    My arms are tired
    Point to the chair's arms
    I need elbow support
    Help Gran stand up from her seat
    Prop my forearm on the office chair
    Which part of the chair is for my elbows?
    What part of a chair helps me stand up?
    Where on the chair do my forearms go?
    Which bit of the chair do I push on to rise?
    What do I hold on this chair when lowering myself?
    Which part of the chair takes strain off my shoulders and wrists?
    What on the chair keeps me from sliding off sideways?
    Where would my hands rest on the office chair?
    Which part of the chair assists an elderly person in getting out?
    um where do i put my elbows
    i uh need something to push on to get up outta this chair
    the like side bits of the chair for your arms
    oof okay er help me push myself up
    so my arms are kinda tired can i rest em somewhere
    Not the back of the chair, the bit for my arms
    My spine is fine, it's my elbows that need a rest
    I don't want the seat, I want what I push on to stand
    My elbows have nowhere to go while I read.
    I need something to push down on as I stand up.
    My knees are too weak to get me upright on their own.
    I want to take the weight off my sore elbow.
    My wrists are tired of dangling at my sides during this meeting.
    I need to lower myself slowly after my hip operation.
    The nurse wants my elbow still and level for the blood pressure reading.
    I would like to put my chin in my hand without a table.
    This plaster cast is heavy and I need to set my elbow down.
    I want something beside me to grip as I rise from dinner.
    My shoulders are tense because my elbows hang all day.
    I need leverage to shift my hips without getting up.
    Getting to my feet is hard unless I use both hands.
    My elbow is going numb under the sleeping baby's head.
    I want my elbows steady at my sides while I knit.
    I feel wobbly whenever I rise from my place at the table.
    I need something to squeeze while the dentist does her work.
    I would like my hands to lie comfortably on either side of me.
    My tennis elbow throbs unless it has something underneath it.
    I want to ease myself down gently instead of dropping.
    This heavy novel is wearing out my elbows.
    I need to keep my wrist still beside me while giving blood.
    My therapist told me to push through my palms when standing up.
    I keep tilting sideways and need something under my elbow.
    I want to get up from my desk without straining my thighs.
    My elbow is tired from keeping the phone at my ear.
    I would like to leave my hand out to the side while the polish dries.
    I need a boost from my hands to get out of this position.
    My injured shoulder hurts whenever that elbow hangs freely.
    I want to raise myself an inch to straighten my skirt.
    I need a firm handhold while transferring to my walker.
    My elbows need a perch during this long gaming session.
    I would like to stand up by myself despite my arthritis.
    I want to park my elbows somewhere while listening to the speaker.
    My legs have gone stiff, so my hands must get me up.
- serves:
  - chair | find | base | swing
  say: |
    I want to turn and face my colleague without getting up
    My kid loves spinning round and round at my desk
    A gentle rocking motion would send the baby off
    I have two desks and keep needing to pivot between them
    Someone's at the door behind me and I'd like to twirl round while seated
    Swaying to and fro helps me think
    I'd like to rock on the porch all evening
    When I'm bored in meetings I twist from side to side
    The printer is behind me and I'm too lazy to stand
    Something underneath squeaks each time I swivel
    Let me rotate toward the window while staying seated
    Grandma finds it soothing to tip back and forth as she knits
    Spin the chair around
    Rock the chair
    Swivel my office chair
    Which part of the chair lets it turn?
    What makes this chair rock?
    um i wanna like spin around in the chair
    Not the seat, the bit underneath that lets the chair swing
- serves:
  - sofa | sit | couch cushion | support
  - chair | sit | seat | support
  - armchair | sit | seat | support
  say: |
    I want to sink into something soft after work
    The film is starting and I'd like to get comfy
    A rainy afternoon calls for cocoa and a cosy spot
    My tailbone is bruised, so I need plenty of padding under me
    Let me unwind in the living room for a while
    I've got the remote and the snacks, and now I need a place to settle
    Our guest should have somewhere plush to enjoy her coffee
    I'd like to get snug with a good book
    After hours on hard bleachers I deserve something squashy
    The match kicks off in five minutes and I won't watch it standing
    Home at last, and ready to plop down and do nothing
    I want to scroll on my phone somewhere really comfortable
    The hotel lobby must have somewhere soft to wait
    It's an evening for slippers and relaxing by the fire
    Chores are done and I've earned a comfortable break
    I'd like to play video games in comfort for a couple of hours
    Let me nestle in somewhere and listen to this record
    Aunt May has bony hips and needs a well-padded place
    I feel like vegging out in front of the telly
    A glass of wine and somewhere upholstered would finish the day nicely
    I want a soft landing for my weary backside
    We should move to the lounge and relax after dinner
    Find me a comfy seat
    I want to sit somewhere soft
    Let me relax and watch TV
    um somewhere comfy to sit like really soft
    i just wanna uh chill and watch something
    Somewhere to sit, but not that hard bench
- serves:
  - sofa | sit | couch cushion | support
  say: |
    The whole family wants to pile together for movie night
    I'd like to cuddle up with my partner in front of a series
    Let me tuck my feet under me with the dog curled alongside
    Three friends are coming to watch the final and we all want to be comfy together
    I plan to sprawl in the living room and binge a whole season
    Both kids want to snuggle beside me for a story in the lounge
    I need a wide soft spot where the cat and I both fit
    We'd like to share a blanket and a bowl of popcorn
    My sister needs a heart-to-heart, side by side somewhere soft
    I want to lounge sideways with my legs up while the TV plays
    Sunday is for being a potato in the living room
    The guests can all sink in next to each other while I fetch drinks
    I want room to spread out in comfort with my laptop and papers beside me
    In the showroom I'd like to test how deep the three-seater feels
    Player two needs a soft place right next to me
    I feel like flopping onto the biggest, softest thing in the lounge
    We'd like to look through the photo album together, cosy and close
    Let me curl up in the corner of something long and upholstered
    The grandchildren want to squeeze in on both sides of me for cartoons
    I'd love to loaf about cross-legged amid the throw pillows
    Date night at home means takeaway and snuggling by the television
    I'm after a plush place for several people to chat in the front room
    Being off sick, I'll set up camp in front of the TV with a quilt
    I want to melt into the upholstery with my friends around me
    I want to sit on the sofa
    Take me to the couch
    Let's sit on the settee
    Find me a spot on the loveseat
    Show me the couch cushions
    I'm going to crash on the couch
    Save me a place on the sectional
    Have the guests sit on the sofa
    Help me onto the couch
    Let me relax on the sofa
    Which part of the sofa do I sit on?
    What part of a couch is soft under me?
    Where on the sofa does my weight go?
    Which bit of the settee do people sink into?
    What makes the couch comfortable to sit on?
    Where on this sofa should a guest settle?
    Which area of the loveseat pads my hips?
    What part of the couch sags after years of sitting?
    Which surface of the sofa is meant for resting on?
    uh im just gonna flop on the couch
    so um wheres the sofa i wanna sit
    yeah like the squishy part of the couch
    lets er sit on the settee i guess
    The sofa, not the chair
    I don't want to go to bed, just sit on the couch
    Not the arm of the sofa, the soft part you sit on
    I want to get cozy in the living room for movie night.
    I feel like curling up with a novel and some cocoa.
    My partner and I want to snuggle through a few episodes.
    I just got home and want to sink into something soft.
    I plan to spend this rainy Sunday lazing in the den.
    The three of us want to get comfortable together for the match.
    I would like to relax with the cat purring beside me.
    I want to tuck my feet under me and chat all evening.
    After that huge dinner I just want to flop in the living room.
    My kids want to cuddle on either side of me during cartoons.
    I am ready to unwind by the fire with a glass of wine.
    I would love to join my guests and relax around the coffee table.
    My hips are sore from hard surfaces and I crave some softness.
    I want to be really comfortable for a long night of gaming.
    The chores are finished, so I can finally veg out downstairs.
    I feel like knitting somewhere snug with my yarn spread beside me.
    My sister and I want a cozy catch-up under one blanket.
    I want to relax in the family room until the pizza arrives.
    I need a comfy spot to feed the baby with my toddler alongside.
    Tonight calls for popcorn, pajamas and not moving from the living room.
    I would like to wait in comfort in this plush hotel lobby.
    I want to kick off my shoes and slouch through an album.
    We want to huddle together comfortably over the old photo albums.
    My dog wants to cuddle next to me while I unwind.
    I have a cold and want to nest in the living room.
    I am too tired to go out but not ready for sleep.
    I would like to relax properly while the family unwraps presents.
    I want to get snug beside my husband and share these snacks.
    My only plan this evening is loafing about with some magazines.
    I need somewhere soft to collapse for a bit after that commute.
    Our book club wants to get comfy together in my front room.
    I want to comfort my friend with her head on my shoulder.
    I feel like lazing cross-legged somewhere soft with my tea.
    The children are finally asleep and I want to unwind downstairs.
    I want to be cozy indoors with the family while it snows.
- serves:
  - suitcase | grasp | static handle | hold
  say: |
    The lift is broken and my packed things have to go up three flights
    I need to heave my holiday gear into the boot of the taxi
    The check-in agent wants my belongings on the scale
    Everything I packed has to go into the overhead bin
    Here comes mine on the carousel, and I have one chance to snatch it off
    There's a huge puddle ahead and my packed clothes mustn't touch it
    I want to hoist my travel things onto the bed to unpack
    The gap between the train and the platform is too wide to roll over
    Wheels are useless on this sand, so it'll have to come off the ground
    The trip is over and the empty thing goes back on top of the wardrobe
    I'd like to feel whether I've packed more than twenty kilos
    The baby's asleep, so I'll take my travel gear down the hall without it rumbling
    Security needs my carry-on up on the belt
    Let me help this lady get her things onto the train's rack
    The hotel entrance has ten steps and no ramp
    A wheel snapped off, so I'll be bearing the whole weight to the gate
    My host has white carpets and I don't want to roll dirt across them
    The coach driver asked me to pass my things up into the hold
    I have to hand my packed belongings down into the boat
    Where do I hook the travel scale to weigh what I've packed?
    I want a short, solid grip for getting my packed load off the floor
    These cobbles will wreck the wheels unless I keep them in the air
    We're loading the roof rack for the road trip
    It's time to bring the holiday gear down from the attic
    The subway exit is all stairs and I'm packed for two weeks
    I need to swing my packed clothes over the turnstile
    The porter has to stack our travel things on the trolley
    Snow is too deep to wheel anything from the car to the cabin
    I'd like to raise my packed things onto the stand in the hotel room
    Boarding is by steps from the tarmac, and my carry-on comes with me
    The hostel gave me a top locker for everything I'm travelling with
    Grandma has arrived and her things need taking out of the trunk
    I must get a week's worth of packed clothes over this high kerb
    My travel gear fell on its side and I need to haul it off the ground
    The aisle is too narrow for rolling, so I'll keep it raised at my side
    Mud all along the festival path means my packed stuff travels by hand
    I want to take the weight of my packing in one fist for a few steps
    The cleaner needs my travel things off the floor for a second
    After landing I have to get my carry-on down from above my head
    Our guest's belongings need to go upstairs to the spare room
    The escalator is out, and my flight things won't climb by themselves
    I'm about to put my checked item on the conveyor
    With a bad shoulder, I want the firmest spot for heaving my packing upward
    The ferry gangway is ridged, so I'll keep my belongings clear of it
    Moving into a fifth floor dorm with no elevator is going to be a workout
    I'd like to toss my weekend packing onto the back seat
    The customs officer wants it up on the inspection table
    Water is coming across the floor and my packed things need rescuing upward
    I need to get my travel load over the doorstep without scraping it
    The airline sizer needs my cabin item lowered in from above
    Two of us will heft this overpacked monster into the van
    I'm climbing a spiral staircase with everything I brought to Paris
    The shuttle bus has a high step and I have holiday gear
    It's only a few metres, so I'll tote my packing rather than extend anything
    I want to hang on to my travel things securely while they're in mid-air
    The sleeper train stores passengers' belongings above the top bunk
    My old trunk has no wheels and must get to the station somehow
    Everything's zipped, and now it has to come off the bed and onto the floor
    Lift the suitcase
    Pick up my luggage
    Carry my bag upstairs
    Put the case in the car
    Grab the suitcase by its top handle
    Hoist the baggage onto the rack
    Load my luggage into the boot
    Get my case off the carousel
    I want to carry the suitcase
    Lift my carry-on into the locker
    Hand me that valise
    Show me the fixed handle on the luggage
    Which part of the suitcase do I lift it by?
    Where do I hold the suitcase on stairs?
    What part of the luggage is for carrying?
    Which bit of the suitcase can take its full weight in the air?
    Where should I grab the case to put it in the trunk?
    What do I grip to raise this suitcase?
    Which part of the suitcase do baggage handlers toss it by?
    How do I get the luggage off the ground?
    Where on the suitcase does my hand go to heave it onto a shelf?
    um can you like lift my suitcase
    i gotta uh get this luggage up the stairs
    so where do i grab the case to er pick it up
    okay bag goes in the trunk um help me heave it
    I don't want to roll the suitcase, I want to carry it
    Not the long pull-out handle, the short one
    Don't drag my luggage, lift it
    I need to get my packed things into the taxi's trunk.
    The hotel has no elevator and my belongings must go upstairs.
    I have to put my holiday things on the airline's scale.
    My packed clothes need to go into the overhead bin.
    I must get my belongings off the carousel before they pass.
    There are three steep steps between my travel things and the train.
    I do not want the wheels going through this mud on my trip.
    A wheel has snapped and I still have to reach my gate.
    I want to feel whether I have packed too much for the flight.
    My travel things need to go on top of the wardrobe.
    I have to get my belongings onto the security belt.
    I am leaving for the airport and must not wake anyone with rattling wheels.
    My guest's packed things need to get up the porch steps.
    I need to get my holiday clothes across this puddle dry.
    The driver wants my belongings stowed underneath the coach.
    I want everything I packed up on the rack for unpacking.
    The station escalator is broken and I have two weeks of clothes with me.
    I must get my travel gear over the gap onto the ferry.
    Wheels are useless on the sand between me and the beach hut.
    I need my packed belongings down from the attic before we leave.
    My vacation things are still in the car and need to come out.
    I would like to load my belongings onto the airport cart.
    I just got home from abroad and live on the fourth floor.
    My host does not want dirty wheels on her white carpet.
    I have to get everything I packed over this turnstile.
    We have landed and my things are still stowed above me.
    The snow is too deep for wheeling my things to the lodge.
    I want to help Grandma get her travel things into the van.
    My packed clothes have to go onto the car's roof.
    I need to pass my travel belongings up to the porter.
    These cobblestones will wreck the wheels before I reach the guesthouse.
    I have to take my holiday things down the subway stairs.
    My packed belongings must be off the floor before the cleaner mops.
    I need to get my travel gear up the ladder to the loft.
    The check-in agent asked me to put my things on the conveyor.
- serves:
  - suitcase | pull | telescopic handle | hold
  say: |
    My gate is at the far end of the terminal and I want my things to trail behind me
    I'd like to walk upright while my packed clothes follow along
    It's ten minutes of smooth pavement from the station to the hotel with all my gear
    My packing is far too heavy to carry, so I'll tow it
    With a coffee in one hand, I want to steer my travel things with the other
    The connection leaves in fifteen minutes and I have to run with my carry-on in tow
    I want to stroll through departures without bearing any weight
    Stooping to wheel my belongings is hurting my spine
    The check-in queue keeps inching forward and my things must come too
    I need something at hip height to lead my packed load along
    Our carriage is at the other end of a very long platform
    I'd like to glide across the hotel lobby like a flight attendant
    The doctor said no lifting, but I still have to get my packing to the taxi rank
    My daughter wants to tow her own holiday things through the airport
    Long-stay parking is half a mile from the terminal, all of it flat
    I want to tip my travel gear onto its wheels and set off
    Being tall, I need extra reach so it doesn't clip my heels
    The corridor to room 418 goes on forever and I've packed for a month
    I'm ready to trundle everything I own across campus
    There's a ramp, so my holiday load can stay on the ground behind me
    Let me guide my carry-on through the crowd at arm's length
    I've collected my things from the carousel and now face the long walk to customs
    I want to slide my laptop bag over the upright bars and walk on
    We have hours before check-in and will be wandering town with our packing behind us
    The moving walkway is ahead and my belongings should roll on after me
    I'd rather let the floor take the weight while I lead the way to the gate
    Boarding has been called, so it's time to extend and go
    My shoulders are sore from carrying, and from here on it's polished tile
    I need to haul trade show samples across the convention centre with little effort
    The cruise terminal is a long level walk with two weeks of clothes
    I want my travel things rolling by my side as I chat
    At seventy I can only travel if my packing follows me along the ground
    They changed the gate again, and off we go with everything in tow
    I'd like to keep a comfortable stride with my holiday gear tagging along
    Getting down the plane's aisle is easiest with my carry-on trailing
    I have a child on one hip and need to tow our packing one-handed
    From the bus stop to my front door is a flat street, and I'm back from a long trip
    Let me tug my belongings along to the rental car desk
    I need to steer a loaded thing on wheels around these queue barriers
    Arriving in a suit, I'd prefer not to sweat while bringing my overnight things
    The underpass between the platforms is long and smooth, ideal for towing
    I want to adjust the length so I can walk naturally with my packing behind
    Thirty kilos of souvenirs have to cross the arrivals hall
    I'd like to push my spinner ahead of me without bending
    Checking out now, and I'll walk my things over to the station
    My wrist can manage a light tow but not a dead weight through the airport
    Business trips mean miles of concourse with my clothes at my heels
    I'm off the escalator and want to get my travel gear trailing again
    There are no trolleys left, so my packing must follow me on its own wheels
    I want to lead my belongings like a dog on a leash
    The tour group is marching off and I need to keep up with my gear behind me
    Something should slide up from the top so I can walk this along
    I'd like to cover the distance to Terminal 2 without ever lifting my things
    Duty free is on the way and I'll browse with my carry-on following
    The ferry is at the end of the pier and my packed load is too much to shoulder
    I want control over where my rolling belongings go as I hurry
    Leaving home for college, I'll be towing my clothes down the road
    The taxi dropped us a block early, but at least the sidewalk is even
    Pull my suitcase along
    Drag the luggage to the gate
    Wheel my bag behind you
    Extend the handle on my case
    Tow the carry-on
    I want to pull my luggage
    Roll my suitcase along behind me
    Pull up the trolley bag's handle
    Walk my baggage to the exit
    Bring the roller bag along
    Show me the retractable handle
    Let's drag this case to the hotel
    Which part of the suitcase do I pull it along by?
    What do I hold when wheeling the luggage?
    Which bit of the suitcase extends?
    Where does my hand go when I tow the case?
    What part of the suitcase saves me from stooping as I walk?
    Which part of the luggage adjusts to my height?
    What do I steer the suitcase with?
    How do I make the suitcase follow behind me?
    Which part of this carry-on slides out for dragging?
    uh i wanna like pull my suitcase behind me
    the um the long thing that comes out of the luggage
    so yeah just drag the case along to the gate
    er where do i hold it to wheel my bag
    I don't want to carry the suitcase, I want to pull it
    Not the short handle, the one that slides out
    Don't lift my luggage, tow it
    My gate is at the far end of this enormous terminal.
    I want my packed things to follow me without any lifting.
    I have a long, flat walk to the hotel with all my clothes.
    I need to get twenty kilos of holiday gear along the platform.
    I would like to cross the airport with my belongings without stooping.
    My connection leaves soon and my things must keep up with me.
    I packed far too much to carry down this long corridor.
    The check-in line is moving and my belongings need to come along.
    I want to stroll to the station with my travel things behind me.
    My shoulder is sore, so the wheels should do the work on this trip.
    I have to get my vacation things across the parking lot.
    I need one hand for coffee while taking my belongings through departures.
    The taxi dropped me three blocks away with everything I packed.
    I want to glide through the lobby with my travel gear.
    I have cleared customs and must get my things to the taxi rank.
    The doctor forbade lifting, but I still have a flight to catch.
    I am tall and hate bending while walking with my packed things.
    A semester's worth of clothes has to cross campus with me.
    I would like to reach the cruise ship with my belongings effortlessly.
    These smooth floors should make moving my travel things easy.
    I have checked out and need to walk my things to the tram.
    My train carriage is the very last one and I packed heavily.
    I want my belongings trailing beside me on the moving walkway.
    They changed my gate, so my things and I must cross the concourse.
    I need to get my packed clothes to the rental car without sweating.
    My room is at the end of the hallway and I overpacked.
    I want to keep pace with the tour group despite my heavy belongings.
    I have an hour to wander the shops with my travel things in tow.
    My souvenirs weigh a ton and the coach stop is down the road.
    I need to move my things between terminals with a toddler on my hip.
    I would rather walk to the hostel with my belongings than pay for a cab.
    My business trip starts with a long pavement walk to the station.
    Boarding has begun and my things must come down the jet bridge.
    I want to save my strength while getting my holiday gear through arrivals.
    I am running for the airport shuttle with a week's clothes.
- serves:
  - suitcase | find | wheel | roll
  say: |
    My packed things should glide over the airport floor with no friction
    Something at the bottom of my travel gear rattles on every tile
    I want to oil whatever lets my carry-on coast along
    Hair is tangled underneath and my packing no longer runs straight
    The ground should take the weight while my holiday load travels smoothly
    After that muddy street I need to clean what spun along the pavement
    I'd like my travel things to spin on the spot in a tight lift
    One corner of my carry-on scrapes instead of turning
    A small nudge ought to send my packed clothes across the lobby
    Before the trip I should check that everything underneath turns freely
    The cobblestones may have cracked what my belongings ride on
    My packing keeps drifting away down the train aisle, and I want to block the cause
    Check the suitcase's wheels
    Show me the casters on my luggage
    Make the case roll smoothly
    Which part of the suitcase lets it roll?
    What part of the luggage touches the ground as it moves?
    um the little round things under the suitcase
    Not the handle, what the suitcase rolls on
- serves:
  - table | place | desktop | support
  say: |
    This plate is hot and I need to set it down fast
    I want a flat area to spread out my papers
    My laptop is cooking my knees and needs a proper place
    Where can we lay out a thousand piece jigsaw?
    Dinner is ready and the dishes need somewhere to go
    I need something level under this form so I can sign it
    These flowers would look lovely where everyone eats
    My arms are full of groceries and I have to unload
    The board game needs room in the middle of us all
    I'd like my coffee within reach while I work
    The birthday cake should go where all the guests can gather round
    Let me unroll this map and have a proper look
    Put it on the table
    Leave my keys on the desk
    Set the tray down
    Which part of the table do things go on?
    Where on the desk would I write?
    uh just stick it on the the table
    Set it down somewhere, but not on the floor or the chair
- serves:
  - cabinet | open | handle | drag
  say: |
    The mugs are shut away above the counter and I want one
    I'd like to see what's behind those little kitchen doors
    The cleaning spray is closed in under the sink
    Guests are coming, so I need to get at the good china
    Someone hid the biscuits in the wall unit and I'm hungry
    I have a headache and the aspirin is shut inside the bathroom unit
    The recipe calls for flour, which is behind that wooden front
    Where do my fingers go to swing this storage unit's front toward me?
    Before I can put the plates away, the thing has to stop being shut
    I can see the whisky through the glass but can't reach it
    There's a funny smell in the sideboard and I want a look
    Get the cupboard open
    Pull the wardrobe door
    Which part of the cabinet do I pull to get inside?
    What do I grab to open the cupboard?
    um can you like open that cupboard
    Not the drawer, open the cabinet
- serves:
  - cabinet | open | handle | drag
  - drawer | open | handle | drag
  - storage | open | handle | drag
  say: |
    What I need is shut inside that piece of furniture
    Let me have a look at what's stored in there
    I want to get at the tea towels, wherever they've been shut away
    The spare batteries are closed up in one of these units
- serves:
  - cabinet | find | leg | support
  say: |
    The sideboard rocks and I need to wedge something under one corner
    I want my storage unit kept clear of the wet floor
    All that crockery is heavy, so what carries it down to the ground?
    Felt pads would stop the dresser scratching the parquet
    I'd like a gap under the kitchen unit so the mop can reach
    The glasses rattle inside whenever someone walks by, so check how it stands
    Our floor slopes and the storage unit needs levelling
    I stubbed my toe on what the sideboard stands on
    The puppy has chewed one of the short posts under the china unit
    Air should circulate beneath where we keep the linen
    Before loading it with books, I want to be sure the unit stands firmly
    The dresser has left four dents in the rug
    Show me the cabinet's legs
    Check the feet of the cupboard
    Steady the wobbly cabinet
    Which part of the cabinet touches the floor?
    What holds the cupboard up?
    uh the little feet under the cabinet
    Not the shelves, what the cabinet stands on
- serves:
  - cabinet | place | shelves | support
  say: |
    The clean plates need stacking away where they belong
    I'd like my tins arranged on different levels
    These books should stand in a row instead of lying on the floor
    My trophies deserve to be displayed behind the glass
    Back from the shops, I have jars and cereal boxes to stow
    The folded towels need a level place inside the unit
    I want the medicine up high where the children can't reach
    The glasses are dry and can go back in their rows
    Where can I line up my spices so I can see them all?
    Grandma's tea set needs a safe ledge away from dust
    The office binders should be stored upright, tier by tier
    I'm organising the pantry with heavy things low and light things high
    Put the bowls in the cupboard
    Stack these on the shelf
    Store the cups in the cabinet
    Which part of the cabinet do the dishes rest on?
    Where in the cupboard do I put things?
    um just put those up in the cupboard i guess
    Not on the table, put them away in the cabinet
- serves:
  - drawer | open | handle | drag
  say: |
    I need a teaspoon and the cutlery is shut away under the counter
    My socks are in the dresser and I'm running late
    The passport should be inside the bedside unit, if I can slide it out
    I'd like to get at the stapler closed inside my desk
    That sliding compartment is shut and I want to see what's in it
    The tax papers are filed in the second one down
    Where do my fingers go to slide this toward me?
    I want to rummage through the kitchen junk for a rubber band
    The screwdrivers are in the top tier of the tool chest, which is closed
    Time to pick a T-shirt out of the chest
    My phone is ringing from inside the nightstand
    The cashier needs to slide out the tray to give me change
    Open the drawer
    Pull out the top drawer
    Slide the desk drawer open
    Which part of the drawer do I pull?
    What do I hold to get the drawer out?
    uh can you open the um the drawer
    Leave the cupboard shut and open the drawer
- serves:
  - drawer | place | interior | contain
  - cabinet | place | shelves | support
  say: |
    I want this clutter out of sight before the guests arrive
    These folded shirts need a home away from dust
    My documents should be tucked away somewhere enclosed
    The spare cables need stashing where I won't see them
    Her present has to stay hidden until Saturday
    Put these things away
    um i need to like stash this stuff somewhere
- serves:
  - drawer | place | interior | contain
  say: |
    The clean forks and spoons need to go back in their sliding compartment
    I've paired all my socks and they belong in the dresser
    Loose pens keep rolling about and should live inside my desk
    I'd like my watch shut safely in the nightstand overnight
    I bought dividers and want to fit them where the utensils lie
    Now that it's slid out, how much room is there for my scarves?
    The lavender sachet goes in among my underwear
    Put it in the drawer
    Keep the keys in the desk drawer
    Which part of the drawer holds my things?
    Where in the drawer does the cutlery go?
    yeah uh just toss it in the drawer
    Not on the shelf, inside the drawer
- serves:
  - door | open | handle | rotate and push
  - door | open | knob | drag
  say: |
    Someone's knocking and I should let them in
    I'd like to get into the next room
    The dog is whining to go out into the yard
    My meeting is over and I want to leave
    The pizza has arrived and the courier is waiting on the step
    It's unlocked, so all that's left is to get inside
    I need to check on the baby, but the nursery is shut
    The fire alarm is ringing and we have to get out
    The movers can't bring the boxes through while the way is closed
    Time to head off to work
    I can hear the cat trapped in the bathroom
    Let me out
    Get the front door, please
    Which part of the door do I use to open it?
    Where does my hand go on the door?
    um could you get the door for me
    Not the window, open the door
    Someone is knocking and I should let them in.
    I want to get out of this room for a while.
    My pizza has arrived and the courier is waiting outside.
    The meeting is starting in there and I am still in the corridor.
    My dog is whining to go out into the yard.
    I need to leave now or I will miss my bus.
    I would like to peek in on the baby in the nursery.
    The doctor has called me into her office.
    I am finally home and want to get in from the rain.
    My guests are standing on the porch in the cold.
    The fire alarm is ringing and I must get to the hallway.
    I have shut the cat in the bathroom by mistake.
    Class is over and I want to head out.
    I need to step outside and collect the mail.
- serves:
  - door | open | handle | rotate and push
  say: |
    I want to press down and walk straight through into the office
    My hands are full, so I'll work the latch with my elbow and shove
    The entrance swings away from me once the latch is released
    A quick turn and a nudge should get me into the bedroom
    The sign on the meeting room says push, but it's latched
    I'd like to ease the lever down and slip in without waking anyone
    Push the door open
    Turn the door handle
    What do I press down to unlatch the door?
    uh turn the handle and like push the door
    Don't pull the door, turn and push
- serves:
  - door | open | knob | drag
  say: |
    The closet swings toward me and I need something round to tug
    I want to wrap my palm round that brass ball and get into the pantry
    The old cottage entrance sticks and needs a good yank
    The sign at the entrance says pull
    I'll draw it toward me so my guest can walk through first
    Let me tug on the round thing and see what's in the next room
    Pull the door open
    Grab the doorknob
    What do I hold to pull the door toward me?
    er the round thing on the door just pull it
    Don't push the door, pull it by the knob
- serves:
  - window | open | handle | twist
  - door | open | handle | rotate and push
  - door | open | knob | drag
  say: |
    It's so stuffy in here I can hardly think
    I burnt the toast and the kitchen is full of smoke
    A bit of breeze would be lovely
    These paint fumes are making me light-headed
    The room needs airing after last night's party
    There's a wasp in here that needs a way out
    I need some fresh air
    ugh its like so stuffy can we get some air in
- serves:
  - window | open | handle | twist
  say: |
    I'd like to hear the birds without the glass in the way
    The shower has steamed up the panes and the damp needs to escape
    I want to lean out and call down to my friend in the street
    The flower box on the outside sill needs watering
    I sleep better with the pane tilted to let the night air in
    To wash the outer side of the glass, I have to swing it inward
    Open the window
    Crack a window, please
    Which part of the window do I turn?
    How do I unlatch this window?
    um can you open the window a bit
    Let some air in, but not through the door
    It is so stuffy in here that I can hardly think.
    I would love to feel the evening breeze from my desk.
    I burned the toast and the kitchen is full of smoke.
    These paint fumes are giving me a headache.
    A bee keeps bumping around and I want to let it out.
    I want to hear the birds better from my bedroom.
    I need to shout down to my friend in the street.
    The bathroom is full of steam after my shower.
    I would like some fresh air without going outside.
    My whole apartment still smells of last night's fish.
    It is cooler outside now and my room is sweltering.
    I want to smell the rain while I read indoors.
    My students are getting drowsy in this stale classroom.
    I need to water the geraniums on the outside ledge.
- serves:
  - lamp | find | bulb | light up
  say: |
    Something has burnt out and my reading corner stays dark
    I'd like a warmer glow, so I'm swapping in a new LED
    The flickering by my bed is driving me mad and I want to find its source
    I need to check the wattage of whatever shines on my desk
    Where is the glow in this room actually coming from?
    The moths keep circling the hottest, brightest spot
    I want something to cast brightness over my sewing
    We could save electricity by replacing the old filament
    My page needs a source of illumination after sunset
    It should cool down before I unscrew the glass that was glowing
    This gloomy corner needs something that shines
    I bought a smart colour-changing one and want to screw it in
    Change the bulb
    Show me the light bulb
    Find what glows in the lamp
    Which part of the lamp gives off light?
    What part of the lamp gets hot and bright?
    uh the bit in the lamp that like glows
    Not the shade, the part that shines
- serves:
  - lamp | press | lamp switch | press
  - light switch | press | switch toggle | press
  say: |
    I've finished my chapter and want darkness now
    It's getting too dim to read
    Dusk has crept in and I can't see my knitting
    The baby has dropped off, so the room should go dark
    I woke in the night and can't find my glasses in the blackness
    One click and I could see what I'm writing
    Turn on the light
    I need some light
    um its kinda dark can you do something
- serves:
  - lamp | press | lamp switch | press
  say: |
    The glow on my nightstand is keeping my partner awake
    I'm done at my desk and the little light there can rest too
    I'd like just a cosy pool of brightness beside the armchair
    Without leaving bed, I want to put out what's shining next to me
    It's plugged in by the sofa but not shining yet
    Switch on the lamp
    Turn the desk lamp off
    Which part of the lamp turns it on?
    What do I press on the lamp to make it go dark?
    uh click the bedside lamp off would you
    Not the ceiling light, turn on the lamp
- serves:
  - lamp | find | lampshade | cover
  say: |
    The bare glare is hurting my eyes and needs softening
    I'd like a gentle, diffused glow in the bedroom
    Little fingers must be kept away from the hot glass
    Something should keep dust off the bulb
    I want the brightness aimed down at my book and out of my face
    The fabric around my reading light has gone yellow
    A naked bulb looks so harsh in a living room
    If a ball hits the bedside light, what shields the fragile bit?
    I'd love a pleated linen one to match the curtains and mellow the glow
    The shadows in here are too sharp for a romantic dinner
    My eyes are sensitive, so I need a screen between me and the filament
    That cone around the light needs a good dusting
    Show me the lampshade
    Straighten the shade on the lamp
    Cover the bulb
    Which part of the lamp softens the light?
    What protects the bulb on this lamp?
    um the like hat thing on the lamp
    Not the bulb, the thing around it
- serves:
  - light switch | turn off | switch toggle | press
  - lamp | turn off | lamp switch | press
  say: |
    I'm the last one out and shouldn't waste electricity
    The film is starting and the room is far too bright
    We need darkness before bringing in the birthday cake
    Nobody can see the slides with all this brightness
    The sun is up, so there's no need to keep burning power
    My migraine needs a pitch black room
    I want to see the glow stars on the ceiling
    Lights out
    Kill the lights
    Turn off the light
    uh can you like shut the lights off
- serves:
  - light switch | turn off | switch toggle | press
  say: |
    The ceiling fixture has been blazing all day in an empty room
    One flick on the wall as I leave should make it dark
    Before changing the overhead bulb I want it dead
    The hallway is still lit and everyone has gone to bed
    Flip the wall switch
    Switch off the overhead light
    Which part of the light switch do I flick?
    What do I press on the wall switch to make it dark?
    er hit the switch by the door
    Leave the lamp alone and turn off the ceiling light
- serves:
  - oven | open | handle | pull
  say: |
    The timer just rang and my sponge cake is about to burn.
    My bread dough has risen and is ready to bake.
    Those cookies smell done, so let's get them out.
    It has reached two hundred degrees, time for the chicken to go in.
    I need to baste the turkey every half hour.
    Let me poke the brownies with a skewer to see if they're set.
    The lasagne has had its forty minutes and the top is bubbling.
    Both my mitts are on and I'm ready to fetch the roast.
    Halfway through roasting, these potatoes have to be turned over.
    I've topped the pizza and now it should go in to bake.
    Smoke is creeping out from where the garlic bread is baking.
    We left a baking tray in there last night and I need it back.
    I'd like to scatter cheese on the gratin for its last five minutes.
    Here I am with twelve raw muffins and no way to get them inside.
    Grandma's apple pie must be golden by now.
    I can't tell through the greasy glass whether the scones have risen.
    Before preheating, I should make sure no pans are stored inside.
    Time to stick the thermometer into the roast beef.
    The meringues are meant to cool with a little air let in.
    I want to bake a batch of biscuits for the school fair.
    Our guests are seated and the baked salmon is still inside.
    The recipe says to remove the foil from the casserole now.
    All that burnt grease inside needs scrubbing after Sunday's roast.
    My souffle is puffed up and has to reach the table right away.
    I'm hoping to roast these vegetables for dinner.
    Could you help me get the loaf out before the crust blackens?
    The croissants are browning unevenly, so the tray needs turning around.
    With the batter in its tin, only the baking remains.
    I forgot to glaze the ham and it's already roasting.
    Our bakery's first baguettes are ready to come out.
    Let's slide the quiche in while it's good and hot.
    The kids are begging for their gingerbread, and it has just finished baking.
    I'm going to put the ribs in for a long slow roast.
    Someone has to rescue the granola before it scorches.
    Tonight I feel like making a proper homemade baked cheesecake.
    The banana bread has been in there for over an hour.
    I'd love a peek at how my cupcakes are rising.
    Preheating is finished and the pastry is waiting on its sheet.
    The stuffing should go in next to the bird now.
    Open the oven.
    Get the roast out of the cooker.
    Pull the stove door down for me.
    I want to bake something.
    Put this tray in the range.
    Check inside the oven, please.
    Take the pie out.
    Oven door open, please.
    Grab the oven handle.
    How do I get into this oven?
    Which bit of the stove do I pull to reach the roast?
    Where can I safely grab the oven when it's hot?
    What makes the front of this cooker swing down?
    Where should my hand go to open the oven?
    What on the oven lets me get my cake out?
    um i think the cookies are burning get them out
    okay so the chickens ready to go in and roast
    can you open up the oven real quick
    Don't change the temperature, I only want to get the tart out.
    Not the fridge, this dough is going in to bake.
    no leave the dials alone just let me at the roast
    The cookies smell done and I do not want them to burn.
    My cake batter is in the tin and ready to bake.
    I need to baste the turkey again before the guests arrive.
    The timer just rang for my lasagna.
    My bread dough has risen and is ready for the heat.
    I want to test the brownies with a toothpick.
    The chicken is seasoned and I am ready to roast it.
    I would like to get this pizza baking right away.
    My roast potatoes need turning so they brown evenly.
    I think the pie crust is starting to scorch.
    I have to check the temperature inside the roasting beef.
    The next tray of muffins is waiting for its turn.
    I want to add cheese for the gratin's last five minutes.
    My souffle has risen and must be served at once.
    Preheating is finished and my casserole is still on the counter.
    I forgot the garlic bread and now I smell smoke.
    I need to move the rack lower before I start baking.
    These croissants are glazed and I want them golden by breakfast.
    I want to cover the baking ham with foil.
    My mitts are on and the scones are ready to come out.
    I would like to crisp these vegetables at two hundred degrees.
    The meringues have dried overnight and I want to retrieve them.
    I need to rotate the tray because one side is browning faster.
    My apple crumble needs forty minutes of dry heat.
    I want to slide the salmon under the broiler.
    The lamb has been roasting for hours and my family is hungry.
    I promised to bake cupcakes and the tins are already filled.
    I need to scrub out the grease left by Sunday's roast.
    My granola needs a stir halfway through baking.
    I left the baking stone in there and must remove it before preheating.
    I want to see whether the baking quiche still wobbles.
    The sourdough is scored and I must get it in quickly.
    I would like to roast these chestnuts on a metal tray.
    My Yorkshire puddings are puffed up and ready for the table.
    The gingerbread men are cut out and I want them baked.
- serves:
  - refrigerator | open | handle | pull
  say: |
    This milk will go sour if it stays out much longer.
    I'm craving something ice cold after that run.
    The groceries are home and the yoghurt has to stay chilled.
    Let me see whether we still have any eggs and butter.
    Tonight's leftovers should be kept cold until tomorrow.
    My jelly needs four hours somewhere cold to set.
    Raw chicken shouldn't be sitting on the counter in this heat.
    I'd like some cheese and ham for my sandwich.
    The white wine ought to be chilling before everyone arrives.
    My insulin has to be stored between two and eight degrees.
    A scoop of ice cream would finish this meal nicely.
    I twisted my ankle and could use a bag of frozen peas.
    Before writing the shopping list, I should check what fresh food is left.
    The pastry is supposed to rest in the cold for thirty minutes.
    Something has gone off in there, and I suspect the old cream.
    I brought a salad to the office and it must stay fresh till noon.
    My coffee could do with a splash of cold milk.
    It's midnight and I keep thinking about that leftover tiramisu.
    The lettuce is wilting out here.
    We need a few ice cubes for the lemonade.
    I'm going to marinate the steak overnight, somewhere safe and cool.
    The kids are back from school and asking for cold juice.
    This butter is melting into a puddle.
    Did we finish the mayonnaise, or is there some behind the milk?
    I have to take the mince out to thaw for tomorrow.
    The icing on the birthday cake won't survive this warm room.
    Watermelon tastes so much better once it's been chilled.
    Time to clear out all the expired dairy.
    Fresh fish from the market spoils fast unless I put it away.
    I'm hungry, let's see what leftovers we've got.
    My soda is lukewarm and I'd like it cold in an hour.
    The label says to keep it chilled once the seal is broken.
    For the omelette I still need eggs, peppers and milk.
    I'd like to freeze half of this soup for next week.
    Those strawberries will be mouldy by morning at room temperature.
    My overnight oats are waiting for me in the cold.
    Could I get a carrot from the crisper?
    The baby's expressed milk must be stored cold right away.
    Get me a cold drink.
    Put the milk away.
    Pull the refrigerator door.
    Let me look in the icebox.
    Stick this in the freezer.
    I want something from the fridge.
    Chill these, please.
    Find the fridge handle.
    How do I get inside this refrigerator?
    Which part of the fridge am I supposed to pull?
    Where do I grab the fridge to reach the food?
    What helps me break the seal on the fridge door?
    Where does this refrigerator open from?
    What do I tug on the fridge freezer?
    uh is there any cold juice left let me check
    hey the yogurt needs to go back in the cold
    open the fridge for me would you
    I don't want it heated, I want it kept cold.
    Forget the oven, this dessert has to chill.
    no not tap water i want the chilled stuff
    I could really use an ice-cold drink right now.
    The milk will spoil if I leave it out any longer.
    I want to see whether we have any eggs left.
    These leftovers need to stay fresh until my lunch tomorrow.
    I am craving a yogurt before I go to work.
    I just came home with raw chicken and fresh fish.
    My toast is ready and I need the butter.
    I would like this white wine chilled before dinner.
    The jelly I made needs a few hours to set.
    I want some cheese and ham for a sandwich.
    My insulin has to be kept below eight degrees.
    I am hunting for a midnight snack, maybe yesterday's pudding.
    I need lettuce and cucumber for tonight's salad.
    My coffee could do with a splash of cream.
    The recipe says my pastry must chill for an hour.
    I think last week's takeaway has gone off and needs removing.
    These strawberries will go mushy in this heat unless I act.
    I need to check which perishables to buy this week.
    My son is asking for a glass of cold orange juice.
    I want the steak to marinate safely overnight.
    The frosting on my birthday cake is starting to melt.
    I would like the lunch I left chilling at the office.
    I need to check the date on the sour cream.
    My groceries are getting warm on the counter.
    I am dreaming of a slice of chilled watermelon.
    I want the turkey to thaw slowly and safely.
    My guests are ready for the tiramisu I made yesterday.
    I need the mayonnaise to finish these burgers.
    I have to keep the baby's milk fresh until tonight.
    I want to stop these herbs wilting before the weekend.
    The soup has cooled and I want it to last until Thursday.
    I feel like frying some bacon, if we still have any.
    These sodas are lukewarm and my party starts in three hours.
    My cereal is poured and all it lacks is milk.
- serves:
  - phone | find | screen | display
  say: |
    Something buzzed in my pocket and I wonder who texted.
    Who is that calling me at this hour?
    I think I missed a call while I was in the shower.
    My bank just sent a six digit code by SMS.
    Let me check how many signal bars I get out here.
    The taxi driver said he'd text when he's outside.
    I need to find the plumber in my contacts and ring him.
    At the gate they'll want to scan my mobile boarding pass.
    How did that selfie of us turn out?
    My sister has been sending WhatsApp messages all morning.
    I'm lost downtown and need to follow the little blue dot as I walk.
    I'd like to see how many steps I've walked today.
    It keeps ringing, and I'll only answer if it's Mum.
    I promised to text Daniel when I got home.
    The cashier is asking for the barcode in my loyalty app.
    Has my mobile data run out already?
    There's a voicemail and I want to know which number left it.
    I have to swipe away this alarm before it wakes the baby.
    Let me dial the dentist before they close.
    The courier texted a delivery time that I haven't read.
    I'm wondering whether my date has replied to my text.
    That spam caller needs blocking once and for all.
    The conductor is coming and my ticket is in the app.
    I'd better switch to airplane mode before takeoff.
    Open the mobile so I can read my texts.
    Show me my phone.
    Check my cell for notifications.
    Unlock the smartphone.
    Show me the caller ID.
    Let me see my iPhone.
    Read my texts.
    Point to the phone screen.
    Where on the phone do messages appear?
    Which part of my mobile shows who's calling?
    What do I look at on this smartphone to see the time?
    Which side of the phone lights up?
    Where do I tap on this cellphone to launch an app?
    What part of a phone shows the pictures?
    who just texted me
    um can i see whos ringing
    Not the laptop, I want to read it on my mobile.
    dont answer it just let me see the number
    I want to see who is calling before I answer.
    Something just buzzed in my pocket and I am curious.
    I need to read the text my sister just sent.
    I am lost downtown and need to see the route.
    The gate agent wants to scan my digital boarding pass.
    I would like to see how that selfie turned out.
    I need the verification code that was just texted to me.
    I wonder how far away my ride is now.
    I want to catch up on the group chat while queuing.
    Did I miss any calls during the meeting?
    I forgot my watch and need the time while out walking.
    I would like to watch short clips on the bus.
    The cashier needs to see my digital coupon.
    I want to know how many steps I have walked today.
    I need to see whether I have any signal out here.
    My friend wants to see the puppy pictures I just took.
    I am in the supermarket and need my saved shopping list.
    I want to see my grandson's face while we talk on my walk.
    I wonder whether my date has texted me yet.
    I need to check the forecast here on the trail.
    I would like to glance at the score during the wedding.
    The courier texted and I want to know what he said.
    I need to see when the next tram comes while hurrying there.
    I want to read the headlines on this crowded train.
    I should check my bank balance before reaching the checkout.
    I want to confirm tomorrow's alarm without leaving the covers.
    The usher is asking for the concert ticket in my app.
    I heard a ping and want to know whether it is urgent.
    I need to look at the menu I just scanned.
    I want to see if I have enough battery for one more call.
    I would like to know who liked my post while I was swimming.
    I need to read out my dentist's number from my contacts.
    I want to see the translation of this street sign.
    My daughter shared her location and I want to see where she is.
    I need to check that everyone fits in our selfie.
- serves:
  - phone | find | screen | display
  - ipad tablet | find | screen | display
  - laptop | find | screen | display
  - monitor | find | screen | display
  say: |
    I wonder what the forecast says for this afternoon.
    Let me catch up on the family group chat.
    A quick scroll through Instagram would pass the time.
    I'd like to see the baby pictures my brother just sent.
    Has my salary landed in my account yet?
    When is the next bus? The live times are online.
    Everyone's talking about that short cat clip and I haven't seen it.
    I miss my grandson's face and he's free for a video call.
    Let's see how many likes my post got overnight.
    I should glance at my calendar app before saying yes.
    My parcel's tracking page might have been updated.
    I'm curious what the online reviews say about that restaurant.
    Any new emails since lunch?
    Where is our food delivery on the map right now?
    I'd like to skim the headlines online while I wait.
    lemme check my notifications real quick
    I don't need to type anything, I just want to read her message.
    My friend sent a meme that I apparently have to see.
- serves:
  - microwave | open | handle | drag
  - microwave | open | door release button | press
  say: |
    My coffee has gone cold and thirty seconds would fix it.
    Last night's curry just needs a quick reheat.
    The popping has slowed down, so the bag should come out.
    It beeped three times and my soup is still sitting inside.
    This ready meal says four minutes at eight hundred watts.
    I forgot to defrost the mince and dinner is in ten minutes.
    The butter is rock hard and needs a ten second zap.
    Somebody left their lunch on the turntable again.
    There's a fork in there and it's going to spark!
    Halfway through, the porridge has to be stirred before another minute's zap.
    I only have five minutes of break to warm up my noodles.
    Sauce has splattered all over the glass turntable and I should wipe it.
    My wheat bag needs two minutes of warming for my sore neck.
    Movie night calls for a bag of instant popcorn.
    Let's melt this chocolate in short bursts.
    A mug cake takes only ninety seconds, and mine is mixed.
    The frozen burrito is unwrapped and ready to be nuked.
    I heard the ping, so my rice must be hot.
    Some warm milk in under a minute would help me sleep.
    Open the microwave.
    Nuke this for me.
    Get my plate out of the microwave.
    Reheat my lunch.
    How do I get food into this microwave?
    Which part of the microwave gets the door open?
    uh my teas cold can we zap it
    its done beeping get my bowl out
    Don't bother with the oven, a one minute reheat will do.
- serves:
  - microwave | open | handle | drag
  - microwave | open | door release button | press
  - oven | open | handle | pull
  say: |
    These leftovers would be much nicer hot.
    I got home late and my dinner is stone cold.
    Cold pizza isn't for me, so let's warm it through.
    The pasty is still frozen in the middle and should go back in.
- serves:
  - microwave | open | handle | drag
  say: |
    Pull the microwave door open.
    What do I grab on the microwave to swing it open?
    Where should my fingers hook on this microwave?
    just tug the microwave handle
    I want yesterday's curry hot in two minutes.
    My coffee has gone cold and I hate wasting it.
    I would like to pop this bag of popcorn before the film.
    I forgot to thaw the mince and dinner is in ten minutes.
    My lunch break is short and my pasta is stone cold.
    I need this butter melted in a few seconds.
    I heard the beep, so my ready meal must be hot.
    I feel like making a one-minute mug cake.
    My wheat bag needs warming for my stiff neck.
    I want quick porridge without dirtying a pan.
    The packet says I should stir after ninety seconds on high.
    I came home late and my plate needs reheating.
    I would like this frozen burrito ready as fast as possible.
    I left my tea in there after reheating it again.
- serves:
  - microwave | open | door release button | press
  say: |
    Pop the microwave door.
    What do I push to make the microwave spring open?
    Which part of the microwave releases the latch?
    Hit the door release.
    theres nothing to pull on this microwave so what do i press
    Don't yank the microwave door, push the release.
- serves:
  - microwave | open | door release button | press
  - microwave | open | handle | drag
  say: |
    My reheated stew is latched in, and I only have one finger free.
    With my hands full of leftovers to zap, a nudge of the elbow will have to do.
    The popcorn is done and I'm waiting for that click that lets it out.
    One quick jab and I could get at my reheated tea.
    The turntable has stopped but my noodles are still locked in.
    I'd like it to spring ajar so I can put my soup in for a minute.
    My defrosted rolls are stuck behind the latch.
    A single poke should free my steaming ready meal.
    The countdown hit zero and my oatmeal is trapped inside.
    unlatch the microwave please
- serves:
  - oven | use | knob | rotate
  say: |
    The recipe calls for one hundred and eighty degrees.
    My cake is browning too fast, so it needs less heat.
    We should start preheating while I knead the dough.
    Baking is finished and I don't want to waste any more gas.
    These potatoes will never crisp at such a low temperature.
    For the last five minutes I'd like the grill setting.
    Did I leave it heating after taking the bread out?
    The sauce is boiling over and the flame is far too high.
    Meringues need a much gentler heat than this.
    Gas mark six is what the packet says.
    Turn the stove down.
    Preheat the oven.
    Switch the cooker off.
    What sets the temperature on this oven?
    How do I change the oven to fan mode?
    dont open it just make the oven hotter
- serves:
  - oven | place | rack | support
  say: |
    My baking tray needs something to rest on in there.
    The recipe says to bake it on the middle level.
    This turkey is so tall that it has to roast one level lower.
    For a crisp base, I'll bake the pizza with no tray under it.
    Two sheets of cookies are going in, one above the other.
    Where will the cake tin sit while it bakes?
    Cheese has dripped on the metal bars where I bake things.
    The gratin should sit closer to the top element.
    Hot air needs to flow underneath the roasting dish.
    I'm worried the heavy casserole won't be held up while it bakes.
    Slide out the oven shelf.
    Set the dish on the oven grate.
    What holds the trays up inside the oven?
    Which part of the cooker carries the roasting tin?
    uh where in the oven do i set this pan
    Not on the oven floor, the pie should sit higher up.
- serves:
  - toilet | open | lid | lift
  say: |
    I've had three coffees and my bladder is bursting.
    Nature is calling and it can't wait.
    After that long drive I really have to pee.
    My toddler says she needs a wee right now.
    I feel sick and I think I'm about to throw up.
    The bowl needs a good scrub with bleach, but it's covered.
    This dirty mop water has to go down the pan in the bathroom.
    My stomach is churning after that curry and I have to go.
    Let me check whether the last person left the bowl clean.
    It's blocked again and I need to get the plunger in.
    I woke at three in the morning needing to relieve myself.
    The nurse asked me for a urine sample.
    Grandpa needs to go, and he can't bend to uncover the bowl.
    I'd like to hang a fresh scented block under the rim.
    Time for a number two.
    We're potty training and he's finally ready to try the big one.
    I think my earring fell into the bowl before someone shut it.
    Before we set off, I'd better empty my bladder.
    The plumber wants a look at the water level in the bowl.
    I've been holding it in for the whole meeting.
    A limescale tablet has to be dropped in the bathroom bowl overnight.
    Excuse me, I've got to spend a penny.
    I drank two litres of water and now I'm desperate to go.
    Open the toilet.
    I need the loo.
    Put the toilet cover up.
    Lift the lid on the lavatory.
    Get the WC ready for me.
    What do I raise before using the toilet?
    Which part of the toilet keeps the bowl covered?
    What stops the dog drinking from the loo?
    oh man i gotta pee so bad
    can you flip the toilet open
    Don't flush yet, I haven't even been.
    no not the sink im gonna be sick in the loo
    I drank too much tea and my bladder is bursting.
    Nature is calling and I cannot wait any longer.
    I really need to pee after that long drive.
    My stomach is upset and I have just reached the bathroom.
    I think I am about to throw up.
    My toddler says she needs to go right now.
    I should relieve myself before we set off.
    I need to empty my son's potty somewhere hygienic.
    That laxative is starting to work on me.
    I woke at three with a very full bladder.
    I have the plunger ready to tackle that clog.
    I have been crossing my legs through the entire meeting.
    The nurse asked me to empty my bladder before the scan.
    My morning coffee has got my bowels moving.
- serves:
  - toilet | press | handle | twist
  - toilet | press | button | press
  say: |
    I've finished my business and want it gone.
    Whoever went last left a nasty surprise in the bowl.
    The bleach has soaked long enough and should be rinsed down the bowl.
    My son did a wee and just walked off.
    All that paper is still floating in there.
    I've been sick and would like it washed away.
    Let's test whether the plunger cleared the blockage.
    The next person shouldn't have to see what I left.
    The cistern has refilled, so we can give it another go.
    Flush the loo.
    Pull the chain.
    How do I make this toilet empty itself?
    okay im done peeing send it down
    Don't lift the lid, just flush.
    I have finished my business and want it gone.
    I should leave nothing behind for the next person in this stall.
    Someone left an unpleasant surprise in the bathroom before me.
    I have just peed and should not leave it there.
    My toddler did a poo and wants to wave it goodbye.
    I was sick and want the evidence to disappear.
    The bleach has soaked long enough since I scrubbed under the rim.
    I want to test whether the plunger cleared the blockage.
    There is used paper floating there and my guests are arriving.
    I have emptied the potty and need the contents gone.
    I want to check that the repaired cistern empties properly.
    I am done relieving myself and ready to leave the cubicle.
    The bathroom smells because my brother forgot something after going.
    I have wiped and there is one thing left before washing my hands.
- serves:
  - toilet | press | button | press
  - toilet | press | handle | twist
  say: |
    It was only a wee, so the small rinse will do.
    One push and everything in the bowl should swirl away.
    The water in the bowl is yellow and guests are coming.
    I've scrubbed under the rim and now need a rush of clean water.
    That bathroom will stink unless the waste goes down.
    With the valve fixed, I'd like to see the tank drain.
    I tipped the mop water in the bowl and it's just sitting there.
    My daughter has finished on the potty seat and wants to hear the whoosh.
    Flush it, please.
    What sends the water through this toilet?
    somebody forgot to flush again
- serves:
  - toilet | press | button | press
  say: |
    Press the flush button.
    What do I push on top of the toilet tank?
    hit the half flush on the loo
- serves:
  - toilet | press | handle | twist
  say: |
    Jiggle the toilet lever.
    Which bit of the toilet do I turn to release the water?
    use the flush handle not the lid
- serves:
  - trash can | place | opening | contain
  - trash can | open | lid | lift
  - trash can | place | body | contain
  say: |
    I've been carrying this banana peel around for ten minutes.
    This used tissue has to go somewhere.
    My gum has lost its flavour and I want rid of it.
    The sweet wrappers are piling up on my desk.
    These eggshells are no use to anyone.
    I've crumpled up my third draft and I'm taking aim.
    The dustpan is full and needs tipping out.
    That mouldy bread isn't fit to eat.
    My pockets are stuffed with old receipts I'll never need.
    Let's scrape the bones off these plates.
    Bin this.
    Toss it in the garbage.
    uh where does this apple core go
    I don't want to keep this broken pen.
- serves:
  - trash can | place | opening | contain
  say: |
    Where on the bin does the rubbish go in?
    Which part of the wastebasket should I aim for?
    Drop it through the top of the trash can.
- serves:
  - trash can | open | lid | lift
  say: |
    I've got a dripping teabag to get rid of, but the top is shut.
    Let me peek at whether the rubbish needs taking out.
    I may have chucked my receipt by mistake and need a look inside.
    Both hands are full of peelings and the thing is closed.
    A fresh liner has to go in, but it's still covered.
    The dirty nappy can't go in while the top is down.
    Something in the rubbish stinks and I want to see what.
    It's collection day and I must get at the full bag.
    My coffee grounds would just land on top the way it is now.
    I want to squash the waste down, if I can get to it.
    Open the bin.
    Take the cover off the garbage can.
    What keeps the smell inside the trash can?
    Which part of the dustbin flips up?
    can you pop the trash open for me
    Don't move the bin, only uncover it.
- serves:
  - trash can | find | body | contain
  say: |
    All the party mess has to be kept somewhere until collection day.
    I wonder if there's room for a whole week's waste.
    What size of liner should I be buying?
    Something has leaked and the rubbish juice is pooling at the bottom.
    The scraps need to stay in one place while I cook.
    We'll have heaps of litter to store after the picnic.
    I'm checking for a crack in the side where the garbage seeps out.
    The workshop sweepings can sit somewhere until Friday.
    Thirty litres of refuse has to fit in something.
    I'd like to hose down the walls that the rubbish sits against.
    Show me the main part of the bin.
    Keep the waste in the garbage can.
    Which part of the trash can holds everything?
    Where does rubbish collect in a dustbin?
    how much does that bin hold
    Not the lid, I mean where the trash is stored.
- serves:
  - laptop | use | keyboard | press
  - keyboard | use | whole | type
  say: |
    My essay is due at midnight and I'm a thousand words short.
    I owe my manager a long reply by email.
    The login box is waiting for my password.
    An idea for chapter three just hit me and the document is ready.
    There's a bug in this function and I know what to rewrite.
    Someone has to take the minutes in the shared document.
    These figures won't enter themselves into the spreadsheet.
    My CV needs a new paragraph about my last job.
    The online form wants my full name and address.
    I misspelled the client's name and need to correct it.
    Sitting on this train, I could draft tomorrow's blog post.
    The lecturer talks fast and I take notes quicker with ten fingers.
    Let me run one more command in the terminal.
    I have an hour of interview audio to transcribe.
    Control and S would save my work before the battery dies.
    The cursor is blinking on an empty page and I finally have a first line.
    My thesis still has no conclusion.
    I'd like to send the landlord a strongly worded email.
    Every slide still needs a title and some bullet points.
    My teammates in the chat are waiting for my written answer.
    The search bar is ready and I know just what to put in it.
    Before the cafe closes, I want to finish writing my cover letter.
    I need to type something.
    Hit enter.
    okay let me bang out this report
    i gotta put my username in
    I don't want to click anything, I want to write.
    My essay is due at midnight and I have only one paragraph.
    I owe my manager a long, detailed email.
    I need to fix a few lines of code before the release.
    The next chapter of my novel is finally clear in my head.
    I have to get these sales figures into the spreadsheet.
    I want to add my latest job to my resume.
    I am taking the minutes for today's meeting in a shared document.
    My work account is asking for my password again.
    I would like to draft a blog post on the train.
    These interview recordings need transcribing by Friday.
    I need to fill in every box of this online application.
    My slides still need titles and speaker notes.
    I want to turn my scribbled lecture notes into a proper file.
    My thesis needs another thousand words before I leave this cafe.
- serves:
  - laptop | use | keyboard | press
  say: |
    Type this on the laptop.
    Show me the keys on my notebook computer.
    Let me write on the MacBook.
    Which part of the laptop do I write with?
    Where are the letters on this laptop?
    How do I enter text on the laptop?
    What do my fingers use on the laptop for an email?
    not the trackpad i need the laptop keys
- serves:
  - keyboard | use | whole | type
  - laptop | use | keyboard | press
  say: |
    Back at my desk, I have forty invoices to enter.
    I'm practising to reach eighty words a minute.
    The desktop has frozen and needs control alt delete.
    My game character moves with W, A, S and D.
    Reception has to put each visitor's name into the system.
    This workstation is locked until I enter my passphrase.
    I love the clatter when I'm writing code at full speed.
    Customer tickets are piling up and each needs a written response.
    The setup wizard wants a twenty-five character licence code.
    That whole sentence should be redone in capitals.
    Find me the keyboard.
    Tap the space bar.
    What is the keyboard's working area for writing?
    What do I use to get words into the PC?
    um i need something to type on
    Not the mouse, I've got a letter to write.
- serves:
  - laptop | find | screen | display
  - monitor | find | screen | display
  - ipad tablet | find | screen | display
  say: |
    Let me look over my slides once more before the talk.
    The quarterly chart is up and I'd like to study it.
    I have to proofread the contract they emailed.
    My online lecture begins in two minutes and I want to see the professor.
    Has the download finished, or is the bar still crawling?
    There's an error message and I haven't read it yet.
    The team is on Zoom and I'd like to see their faces.
    I'm curious how the new website looks.
    A colleague is sharing her designs and I should be watching.
    This PDF is forty pages and I must get through it tonight.
    Let's compare the two spreadsheets side by side.
    I want to see whether my code passed its tests.
    The holiday photos have been imported and I can't wait to view them.
    My exam results have just been posted on the portal.
    We could follow along with the video tutorial.
    I need a look at the agenda in my inbox.
    let me see what the document says
    I'm not going to edit the report, I only want to read it.
- serves:
  - laptop | find | screen | display
  - ipad tablet | find | screen | display
  - phone | find | screen | display
  say: |
    I'd love to watch an episode in bed tonight.
    This flight is long, but I've downloaded two films.
    Out on the balcony I could catch up on the webinar.
    The hotel has nothing good on, so I'll stream something from my own account.
- serves:
  - laptop | find | screen | display
  say: |
    Show it on the laptop.
    Let me see the notebook's display.
    Bring the picture up on my MacBook.
    Look at the laptop screen.
    Which part of the laptop shows the picture?
    Where do I look on this laptop during a call?
    What part of a laptop gets dimmer to save battery?
    Where do windows appear on the laptop?
    whats showing on my laptop
    Not on the TV, I'd rather watch on the laptop.
- serves:
  - laptop | use | touchpad | touch
  - computer mouse | press | buttons | press
  say: |
    That little arrow needs to get over to the corner.
    A pop-up is in my way and I want to hit its tiny cross.
    These files have to be dragged into the other folder.
    I'd like to follow that link halfway down the page.
    The box saying I agree still has to be ticked.
    Let me highlight this paragraph without any shortcuts.
    Hovering over the icon should bring up a hint.
    I have to pick my country from the drop-down list.
    The crop frame on this photo needs nudging to the left.
    This window is too small and I want to stretch its edge.
    I've lost the pointer and need to wiggle it.
    The volume slider should come down a little.
    It's asking me to select every square with a bus.
    I'm ready to make my move in online chess.
    Move the cursor.
    uh i just need to click on that tab
    I don't need to type, only to point at the icon.
- serves:
  - laptop | use | touchpad | touch
  say: |
    My mouse is at home and I still have to move the pointer.
    With a two finger pinch I could zoom in on this map.
    There's no room for a mouse on this tray table.
    A three finger swipe would take me to my other desktop.
    I like steering the arrow with just a fingertip.
    The wireless mouse died in the middle of my edit.
    They want my signature on the PDF, drawn with a finger below the keys.
    Working from my lap, I need some way to select things.
    Use the trackpad.
    Click it on the laptop.
    Swipe on the notebook's pad.
    Steer the laptop's pointer.
    Which part of the laptop works as a mouse?
    How do I move the arrow on this laptop?
    Where do I slide my finger on the MacBook?
    What do I right-click with on a laptop?
    wheres the mouse thingy on this laptop
    no not the keys the bit you glide your finger on
- serves:
  - laptop | open | lid | lift
  say: |
    My computer is folded shut and work starts in a minute.
    I've just unpacked at the library and want to get set up.
    It went to sleep when I folded it, and I need it awake.
    The keys are hidden while the thing is clamped shut.
    Lunch is over, so let's unfold my portable office.
    I left a sticky note shut in between the keys and the glass.
    The webcam can't see me while it's folded flat.
    Security wants to see my computer unfolded.
    Now that the seatbelt sign is off, I can get my computer going again.
    My new computer is out of the box and still closed.
    Open the laptop.
    Flip up my notebook computer.
    Which part of the laptop swings up on the hinge?
    What do I raise to start using the MacBook?
    can you crack open my laptop
    Don't leave the laptop closed.
- serves:
  - computer mouse | press | buttons | press
  - laptop | use | touchpad | touch
  say: |
    That folder needs a double click.
    I want the little menu with copy and paste to pop up.
    The arrow is right over Submit and I'm ready.
    My crosshair is on the target and it's time to fire.
    One more click and the concert tickets are mine.
    I'd like to select the file I'm pointing at.
    The installer is waiting for me to choose Next.
    Let me flag that square in Minesweeper.
    This card should be dragged onto the red queen.
    I'm hovering over the attachment and want to launch it.
    just right click it
    I want to select that folder on my desktop.
    This pop-up is in my way and I want it gone.
    I need to follow the link in my colleague's email.
    I would like to move these files into another folder.
    I have to tick the box to accept the terms.
    I want to highlight one sentence in this document.
    I need to choose an option from the drop-down menu.
    The website wants me to mark every picture with traffic lights.
    I would like to crop this photo just a little tighter.
    I have to hit the tiny unmute icon in my meeting.
    I want to rearrange the shapes on this slide.
    My order is ready and only the checkout icon remains.
    I feel like playing a round of solitaire at my desk.
    I need to widen this column in my spreadsheet.
- serves:
  - computer mouse | press | buttons | press
  say: |
    Click the mouse.
    Left mouse button, please.
    Which part of the mouse selects things?
    Where do my fingers push on a mouse?
    not the wheel the clicky bits on the mouse
- serves:
  - computer mouse | use | scroll wheel | scroll
  - laptop | use | touchpad | touch
  say: |
    The rest of the article is further down the page.
    I have to reach the bottom of these terms and conditions.
    Row nine hundred is a long way down this spreadsheet.
    Let me go back up to the start of the thread.
    The comments are somewhere below the video.
    I'd like to skim quickly through this long document.
    The actual recipe is buried beneath the author's life story.
    There are more search results than fit in the window.
    I went past the paragraph I wanted by a few lines.
    This feed goes on forever and I want to keep going.
    Scroll down.
    go up a bit no dont click just go up the page
- serves:
  - computer mouse | use | scroll wheel | scroll
  say: |
    Spin the mouse wheel.
    Which part of the mouse moves the page up and down?
    What do I roll on the mouse to zoom?
    use the little roller on the mouse
- serves:
  - monitor | find | screen | display
  - laptop | find | screen | display
  say: |
    The desktop is booting and I want to see if it gets to the login.
    These blueprints are too detailed to view on anything pocket sized.
    At my desk I like to keep an eye on the sales dashboard.
    The render is finished and I'd like to inspect the colours.
    Let me see what the security cameras are picking up.
    My PC game has loaded and I can't wait to see the graphics.
    The doctor wants to show me my X-ray on her computer.
    I need to view all thirty columns at once.
    We're reviewing the code together, so we both have to see it.
    Those server logs are worth watching during the upgrade.
    whats the computer showing
- serves:
  - monitor | find | screen | display
  say: |
    Put it up on the monitor.
    Show me the external display.
    Which part of the monitor has the image?
    Where do I look on this monitor?
    Not the stand, the part of the monitor that lights up.
- serves:
  - monitor | find | stand | support
  say: |
    My neck aches because the picture on my desk sits too low.
    The whole panel wobbles every time I type.
    I'd like my desktop's picture raised to eye level.
    Whatever props up my computer's panel takes a lot of desk space.
    I'm fitting a wall arm, so the old foot has to come off my PC's panel.
    The video cable should be clipped to the post behind the panel.
    My second panel is leaning and I'm afraid it'll topple onto the keyboard.
    Let me swivel the workstation's panel from underneath.
    Dust has gathered on the foot below my computer picture.
    This heavy office panel needs to rest squarely on the riser.
    Steady the monitor's base.
    Show me the monitor's pedestal.
    What keeps the monitor upright?
    Which part of the monitor touches the desk?
    whats that monitor resting on
    Don't touch the screen, check what holds the monitor up.
- serves:
  - television | find | screen | display
  - laptop | find | screen | display
  - monitor | find | screen | display
  - ipad tablet | find | screen | display
  say: |
    The match kicks off in five minutes and I can't miss it.
    We've got popcorn and blankets, all that's missing is the movie.
    I'd like to catch the evening news.
    The kids have earned half an hour of cartoons.
    Tonight is the season finale of my favourite drama.
    After a day like that, I just want to zone out with a sitcom.
    There's a documentary about whales on at eight.
    The whole family wants to see the opening ceremony.
    Grandma never misses her afternoon soap.
    Was that a goal? I need to see the replay.
    A rainy Sunday is perfect for an old western.
    The election results are coming in live.
    Let's binge the whole series this weekend.
    I follow a morning exercise programme from the living room rug.
    Who's going to win the baking show tonight?
    My friends are coming round for the boxing.
    I'm in the mood for a scary film with the lights off.
    The weather presenter is about to do our region.
    lets watch something funny
    I don't feel like reading, I'd rather see a show.
- serves:
  - television | find | screen | display
  - monitor | find | screen | display
  say: |
    The console is hooked up and we're ready to race.
    Everyone in the room should be able to see the wedding video.
    For karaoke we need the lyrics up nice and big.
    I'd like to cast these photos onto something larger.
    My new DVD is spinning and I want to see the picture.
- serves:
  - television | find | screen | display
  say: |
    I want to watch TV.
    Show it on the telly.
    Face me toward the television picture.
    Put the game on the big TV.
    Which part of the TV shows the programme?
    Where do subtitles appear on a television?
    What part of the telly do people look at?
    whats on the tv right now
    not my phone i wanna see it on the television
    Never mind the remote, where's the TV's picture?
    I want to watch the evening news from the sofa.
    The cup final is starting and my friends are all here.
    My family is gathered in the living room for movie night.
    I do not want to miss tonight's episode of my soap.
    My kids are begging for their Saturday morning cartoons.
    I would like to follow the election coverage over dinner.
    I want to see my console game in all its glory.
    My neighbor is on a quiz show being broadcast tonight.
    I feel like watching a nature documentary with Grandpa.
    I want to catch the local weather broadcast during breakfast.
    We would all like to watch our wedding DVD together.
    I need to see the aerobics programme from across the room.
    The Olympic ceremony is on and I want a good view.
    I plan to watch the New Year countdown with my guests.
- serves:
  - television | use | knob | rotate
  - remote control | press | buttons | press
  say: |
    This old set is showing nothing but static on this station.
    The news is on the other side and I'm right next to the set.
    Grandpa's vintage set is stuck on the shopping programme.
    I'd like to click round the stations like we did in the seventies.
    The picture is snowy and needs a bit of fine tuning.
    While I'm up by the set, let's see what else is being broadcast.
    This antique is on three and the film is on five.
    I'm tired of this programme on the old wooden set.
    Tune the telly to another station.
    get the old tv onto channel four
- serves:
  - television | use | knob | rotate
  say: |
    The remote is lost and I can't bear this programme any longer.
    With the clicker's batteries dead, I'll have to switch stations by hand.
    Turn the TV dial.
    What changes the station on the television itself?
    Which part of this old TV do I twist?
    dont use the remote change it on the set
- serves:
  - television | find | leg | support
  say: |
    The set rocks on the cabinet whenever someone walks past.
    Will this sideboard be wide enough for our new fifty inch to stand on?
    I'm afraid the toddler could topple the set where we watch cartoons.
    Felt pads under the flat screen would stop it scratching the wood.
    We're wall mounting the home cinema, so the bits underneath must come off.
    The football looks tilted because one side of the set sits lower.
    I need to know if the soundbar fits between the things the set stands on.
    A screw is loose beneath the flat screen and it leans forward.
    One corner of the set is perched right at the edge of the unit.
    Our new widescreen is unboxed but can't stay upright yet.
    Check the TV's feet.
    Steady the telly from below.
    What does the television stand on?
    Which part of the TV bears its weight?
    whats holding the tv up
    Not the picture, I mean what the television rests on.
- serves:
  - remote control | press | buttons | press
  - television | use | knob | rotate
  say: |
    This show is boring and there must be something better on.
    Adverts again, so let's see what the other stations have.
    Change the channel.
    The quiz is starting on another network.
- serves:
  - remote control | press | buttons | press
  say: |
    I can barely hear the actors and I'm too comfy to get up.
    The doorbell rang, so the film needs pausing.
    These commercials are deafening.
    I missed that line and want to go back ten seconds.
    Subtitles would help with these accents.
    Let's skip the intro without leaving the couch.
    I'm dozing off and the programme is still blaring across the room.
    Mute it with the clicker.
    Which part of the remote changes the volume?
    What do I push on the zapper?
    uh pause the movie for a sec
    I'm not getting up just to switch the TV off.
    This show is boring and I am too comfortable to get up.
    The commercials are far too loud for my ears.
    I want to pause the film while I take this call.
    I wonder what is on the other channels tonight.
    I missed that line and would like to hear it again.
    I need subtitles because these actors keep mumbling.
    I want to skip the intro without leaving the sofa.
    The match is starting and I am on the wrong channel.
    I would like the television off without leaving my blanket.
    The baby just dozed off, so I must mute the programme.
    I can barely hear the newsreader from over here.
    I am ready to start the next episode now.
    I need to switch the television over to my console.
    This scene is too scary for my kids, so let's jump ahead.
- serves:
  - ipad tablet | find | screen | display
  - phone | find | screen | display
  - laptop | find | screen | display
  say: |
    I'd like to curl up with my e-book for an hour.
    The online recipe should be propped where I can see it while cooking.
    My toddler needs cartoons for the car journey.
    The digital edition of my magazine came out today.
    I keep my sheet music as PDFs and need to see it at the piano.
    Comics look best on something I can hold like a book.
    Nana wants to see the grandchildren from her armchair over video.
    A few levels of my puzzle app would be relaxing.
- serves:
  - ipad tablet | find | screen | display
  say: |
    My stylus is charged and I feel like sketching.
    I want to see my digital painting as I draw on it.
    Show it on the iPad.
    Wake up the tablet.
    Which part of the tablet shows my apps?
    Where do I look on the iPad?
    lemme see the tablet
    Not the phone, it's too small, use the iPad.
- serves:
  - hammer | grasp | handle | hold
  say: |
    I've got nails to drive and need a firm grip for the swing.
    Let me get my fist around something to knock these tacks in.
    My palm should be well back from the heavy end when I nail this.
    Pass me the hammer.
    Where do I grip a hammer?
    hand me that hammer not by the metal end
- serves:
  - hammer | use | head | pound
  say: |
    A nail is sticking up from the floorboard and catching my socks.
    This tent peg won't go into the hard ground.
    The dowel needs a few solid whacks to seat it.
    Bang this nail in.
    Which part of the hammer hits the nail?
    i gotta knock a picture hook into the wall
- serves:
  - screwdriver | grasp | handle | hold
  say: |
    I need a good grip to get enough torque on this screw.
    My hand keeps slipping as I tighten the hinge screws.
    Give me something to wrap my fingers round while I undo these screws.
    Hand me the screwdriver.
    Which end of the screwdriver goes in my palm?
    uh grab the phillips for me
- serves:
  - screwdriver | use | tip | twist
  - drill | use | bit | pierce
  say: |
    The cupboard hinge has worked itself loose again.
    This toy's battery cover is fastened with a tiny cross-head.
    Eight screws to go and the bookcase is finished.
    Tighten this screw.
    these screws wont come out by hand
- serves:
  - drill | use | bit | pierce
  say: |
    The wall plugs need six millimetre holes in the brick.
    A cable has to pass through the back of this desk.
    Without a pilot hole the oak will split.
    Make a hole here.
    Which part of the drill goes into the wall?
    i need a couple holes for the curtain rail
- serves:
  - drill | grasp | handle | hold
  say: |
    It kicks when it bites into masonry, so I want a steady grip.
    I'm up the ladder with the holes marked and my hand out.
    Let me take the weight of the power tool before boring in.
    Pass the cordless drill.
    Where does my hand go on this drill?
    dont hold the drill by the chuck
- serves:
  - wrench | use | jaws | grip
  - pliers | use | jaws | grip
  say: |
    This nut is too tight for my fingers.
    The pipe fitting under the basin drips and needs another quarter turn.
    My bike saddle keeps slipping because the bolt is loose.
    Undo this bolt.
    that rusty nut just wont budge
- serves:
  - wrench | grasp | handle | hold
  say: |
    I'll get more leverage on the bolt from the far end.
    Lying under the car, I need the thirteen millimetre in my hand.
    Give me the spanner.
    Which part of the wrench do I pull on?
    pass me that wrench would ya
- serves:
  - saw | cut | blade | cut
  say: |
    This plank is twenty centimetres too long.
    A dead branch is hanging over the path and has to come off.
    The Christmas tree trunk needs shortening to fit the room.
    Saw this board in half.
    Which part of the saw goes through the wood?
    scissors wont do it its a two by four
- serves:
  - saw | grasp | handle | hold
  say: |
    I want my fingers well away from the teeth while I shorten this timber.
    Long even strokes through the log will take a comfortable grip.
    Hand me the saw safely.
    Where should I grip the handsaw?
    um pick up the hacksaw
- serves:
  - pan | grasp | handle | hold
  say: |
    The pancake is ready to be tossed in the air.
    My onions are catching and need to come off the burner.
    I'd like to tilt the omelette onto a plate without burning my fingers.
    Pick up the skillet.
    Which part of the frying pan stays cool?
    grab the pan its smoking
- serves:
  - pan | place | cooking surface | contain
  - pot | place | opening | contain
  say: |
    Bacon and eggs would be a great start to the day.
    This steak deserves a really good sear.
    The mushrooms should sizzle in butter for a bit.
    Fry these onions.
    i dont want them boiled i want them fried
- serves:
  - bowl | place | interior | contain
  say: |
    I've got cereal and milk but nothing to put them in.
    The flour and eggs need somewhere to be mixed.
    This salad has to be tossed in something roomy.
    Put the soup in a bowl.
    Which part of the bowl holds the food?
    uh something deep for my noodles please
- serves:
  - plate | place | surface | support
  - bowl | place | interior | contain
  say: |
    My toast is dropping crumbs all over my lap.
    Dinner is cooked and ready to be dished up.
    Each guest should get a slice of cake on something.
    Serve the sandwich on a dish.
    i dont wanna eat off the table
- serves:
  - ladle | use | bowl | contain
  - spoon | use | bowl | contain
  say: |
    The soup has to get from the pot to six hungry people.
    My risotto is ready for a little more hot stock.
    Everyone is queuing for a helping of punch.
    Dish out the broth.
    can i get some more gravy out of there
- serves:
  - ladle | grasp | handle | hold
  say: |
    I'd like to serve from this deep stockpot without scalding my knuckles.
    Pass me the ladle.
    Which end of the ladle do I take?
    grab the soup dipper for me
- serves:
  - spatula | use | blade | support
  say: |
    These burgers are done on one side.
    I want to get under the fried egg without breaking the yolk.
    The cookies have stuck slightly to the sheet.
    Flip the fish.
    Which part of the spatula slides under the food?
    pancakes bubbling time to turn it
- serves:
  - broom | use | bristles | sweep
  - vacuum cleaner | use | nozzle | suck
  say: |
    I spilled rice all over the kitchen tiles.
    Sawdust is covering the workshop floor.
    After the haircut there are clippings everywhere underfoot.
    Sweep the hallway.
    theres crumbs all under the table
- serves:
  - broom | grasp | handle | hold
  say: |
    I'll do the leaves on the porch, as long as I needn't stoop.
    It's my turn to sweep and my hands are free.
    Bring me the broom.
    Where do I put my hands on a broom?
    not the bristly end give me the other end
- serves:
  - vacuum cleaner | use | nozzle | suck
  say: |
    The carpet is thick with dog hair.
    Crumbs have worked their way deep between the cushions.
    All the dust in this rug is making me sneeze.
    Hoover the stairs.
    Where does the dirt enter the vacuum?
    a broom wont get this glitter out of the carpet
- serves:
  - mop | use | head | swipe
  say: |
    Muddy paw prints run right across the lino.
    The floor is sticky where the juice went over.
    Our bath overflowed and the tiles are swimming.
    Mop the kitchen.
    Which part of the mop soaks up water?
    floor needs a proper wet clean
- serves:
  - toothbrush | use | bristles | scrub
  say: |
    My teeth feel furry after all those sweets.
    The dentist says two minutes, morning and night.
    I've squeezed out the minty paste and it needs somewhere to go.
    Time to brush my teeth.
    Which part of the toothbrush removes plaque?
    ugh morning breath gotta fix that
- serves:
  - hair dryer | use | nozzle | blow
  say: |
    I can't go out in this cold with a wet head.
    My fringe needs some warm air to sit right.
    The puppy is still damp and shivering after being towelled.
    Blow-dry my hair.
    Where does the hot air leave the hair dryer?
    hairs soaking and i leave in five
- serves:
  - comb | use | teeth | comb
  say: |
    The wind has left my hair in knots.
    I'd like a neat side parting for the interview.
    School sent a letter about checking for lice.
    Comb her hair.
    Which part of the comb gets the tangles out?
    ive got terrible bed head
- serves:
  - umbrella | use | canopy | cover
  say: |
    It's pouring and I have to walk to the station.
    My new suit mustn't get wet on the way.
    There's no shade at all in this queue.
    Keep the rain off me.
    Which part of the umbrella keeps me dry?
    oh no its starting to drizzle
- serves:
  - umbrella | grasp | handle | hold
  say: |
    The gusts are about to snatch my rain cover from my hand.
    I'll keep it over both our heads while we walk through the shower.
    Pass me my brolly.
    Where do I grip the umbrella?
    take the umbrella not by the pointy end
- serves:
  - backpack | grasp | strap | hold
  say: |
    I'd like my school things on my shoulders and my hands free.
    Our rest is over and the hike goes on, gear and all.
    My books have to come with me on the bike.
    Put my rucksack on.
    Which part of the backpack goes over my shoulder?
    grab my school bag were late
- serves:
  - backpack | open | zipper | drag
  say: |
    My homework is shut inside with my lunch box.
    I still have to pack a jumper with the hiking gear.
    The guard wants to see what I'm carrying on my back.
    Unzip the rucksack.
    How do I get into this backpack?
- serves:
  - book | find | pages | display
  say: |
    I'm dying to know how the next chapter ends.
    The children are tucked in and waiting for their story.
    An hour with a paper novel would do me good.
    Let me read my paperback.
    Where in a book is the story printed?
    no more screens tonight just something to read
- serves:
  - pen | use | tip | write
  - pencil | use | tip | write
  - writing tool | use | tip | write
  say: |
    Let me jot that number on this envelope before I forget.
    I've just worked out seven across.
    The birthday card is still blank inside.
    Write this on the notepad.
    need to scribble a quick shopping list
- serves:
  - pen | grasp | handle | hold
  say: |
    The courier is waiting for my signature in ink and my hand is empty.
    Lend me a biro.
    Where do my fingers go on a pen?
    not a pencil pass me the ballpoint
- serves:
  - pencil | use | eraser | rub
  say: |
    I wrote the wrong digit in my sudoku.
    These faint sketch lines should disappear now.
    My sum is wrong and I'd rather not cross it out.
    Rub that out.
    Which end of the pencil fixes mistakes?
- serves:
  - clock | find | face | display
  - phone | find | screen | display
  - watch | find | face | display
  say: |
    Am I running late for my three o'clock?
    I've completely lost track of the hour.
    It feels like it must be nearly noon.
    Let me see the time.
    how many minutes till six
- serves:
  - toaster | place | slot | contain
  say: |
    This bread would be nicer crisp and golden.
    My bagel is sliced and ready for browning.
    I've got marmalade and two soft slices that need some crunch.
    Make me some toast.
    Where does the bread go in the toaster?
- serves:
  - toaster | press | lever | press
  say: |
    Both slices are in but they haven't gone down.
    It popped up too pale and needs another round.
    Start the toaster.
    What do I push on the toaster to lower the bread?
    breads in just push it down
- serves:
  - washing machine | open | door | pull
  say: |
    I'm down to my last clean pair of socks.
    The spin has finished and the sheets need hanging out.
    This muddy football kit has to go in with the next load.
    Load the washer.
    Where do I get the clothes into the washing machine?
    wait i left my wallet in those jeans in the wash
- serves:
  - washing machine | use | knob | rotate
  say: |
    My wool jumper will shrink on anything but the gentle cycle.
    These towels should be laundered at sixty degrees.
    Set the washer to a quick rinse.
    What picks the programme on the washing machine?
    no not cottons put it on delicates
- serves:
  - sink | place | basin | contain
  say: |
    The dirty dishes need somewhere to soak.
    I have a pot of pasta water to drain away.
    These muddy leeks could sit in water for a while.
    Put the cups in the sink.
    Which part of the sink holds the water?
    where do i dump this cold tea
- serves:
  - fan | turn on | buttons | press
  say: |
    It's sweltering and the air in here isn't moving.
    A gentle breeze at my desk would be lovely.
    The draught is so strong that my papers are flying off.
    Switch the fan on.
    How do I change the speed of this fan?
    im melting get some air going
- serves:
  - key | use | blade | twist
  say: |
    I'm home at last but the front door is locked.
    The padlock on the shed has to come off.
    We shouldn't leave without locking up.
    Unlock the mailbox.
    Which part of the key goes into the lock?
    im locked out here
- serves:
  - sponge | grasp | whole | swipe
  - towel | grasp | whole | swipe
  - dish cloth | grasp | whole | swipe
  say: |
    There's a sticky ring of jam on the worktop.
    These greasy plates need a soapy going over.
    The bathtub has a grimy line around it.
    Wipe the hob down.
    sauce splashed all over the counter
- serves:
  - box | place | interior | contain
  - storage box | place | interior | contain
  say: |
    We move on Saturday and these books aren't packed.
    The decorations have to go up to the attic in something.
    I'm posting a present and it needs packaging.
    Put these in the carton.
    Which part of the box do things go in?
    need somewhere to stash these old toys
- serves:
  - banana | grasp | whole | eat
  - apple | grasp | whole | eat
  - pear | grasp | whole | eat
  - orange | grasp | whole | eat
  - peach | grasp | whole | eat
  - plum | grasp | whole | eat
  - grapes | grasp | whole | eat
  - strawberry | grasp | whole | eat
  - kiwi | grasp | whole | eat
  - mango | grasp | whole | eat
  - cherries | grasp | whole | eat
  - blueberries | grasp | whole | eat
  say: |
    I'm peckish and trying to stay off the biscuits.
    A piece of fruit would keep me going until lunch.
    Something sweet and healthy before the gym would be good.
    Give me some fruit.
    no crisps thanks something fresh
- serves:
  - banana | open | stem | pull
  say: |
    My toddler can't get the yellow skin off her snack.
    Peel the banana.
    Where do I start peeling a banana?
    get the skin off that banana for me
- serves:
  - pillow | grasp | whole | support
  say: |
    My head needs something soft beneath it.
    Lying this flat is giving me a stiff neck.
    The doctor told me to prop my swollen foot on something soft.
    Fetch me a pillow.
    my heads right on the hard floor
- serves:
  - blanket | grasp | whole | cover
  say: |
    My legs are freezing while I sit here.
    Dad has nodded off and looks chilly.
    I'd love to snuggle under something warm.
    Tuck me in.
    brr i need something over me
- serves:
  - stapler | press | top arm | press
  say: |
    These ten pages keep getting separated.
    The receipt must be attached to the expense form.
    Each handout should be joined at the corner.
    Staple these.
    Where do I push on the stapler?
- serves:
  - printer | find | output tray | support
  say: |
    My boarding pass should have come out on paper by now.
    I sent twenty copies from my desk and came to collect them.
    Get my printout.
    Where do finished pages land on the printer?
    did my document come out yet
- serves:
  - tape measure | use | tape | measure
  - ruler | use | edge | measure
  say: |
    Will the new cabinet fit in that gap?
    I need the exact width before ordering a frame.
    The post office wants this parcel's dimensions.
    Measure this shelf.
    how many centimetres is that
- serves:
  - ruler | use | edge | guide
  say: |
    My freehand lines always come out wobbly.
    The heading should be underlined perfectly straight.
    These two points on the graph have to be joined neatly.
    Which part of the ruler guides the pencil?
    gimme a straight edge
- serves:
  - flashlight | turn on | buttons | press
  say: |
    The power is out and I have to find the fuse box.
    I can't see what rolled under the porch.
    It's pitch black between our tent and the car.
    Switch on the torch.
    What makes this flashlight come on?
- serves:
  - headphones | use | ear cups | cover
  say: |
    I'd like some music without waking the baby.
    This office is too noisy for me to concentrate.
    Nobody else on the bus needs to hear my podcast.
    Put my headset on.
    Where does the sound come from on these headphones?
- serves:
  - glasses | use | lenses | see
  say: |
    The small print on this label is just a blur.
    I'm squinting at the menu at arm's length.
    Get my spectacles.
    Which part of the glasses do I look through?
    everythings fuzzy without my specs
- serves:
  - mirror | find | glass | display
  say: |
    Is there spinach stuck in my teeth?
    I'd like to see how this jacket looks on me.
    Putting on eyeliner blind never ends well.
    Let me see my reflection.
    need to check my ties straight
- serves:
  - watering can | pour | spout | pour
  - pitcher | pour | opening | pour
  say: |
    The basil is drooping and its soil is bone dry.
    My seedlings haven't had a drink since Monday.
    The geraniums won't survive another hot day like this.
    Water the plants.
    that fern looks really thirsty
- serves:
  - vase | place | opening | contain
  - pitcher | pour | opening | pour
  say: |
    These roses will wilt unless they stand in water.
    Someone gave me a bouquet and I have nowhere to put it.
    Fresh tulips would look lovely arranged on the table.
    Put the flowers in water.
    where do these daffodils go
- serves:
  - ladder | use | rungs | support
  say: |
    The gutter is far too high for me to reach.
    I have to get up into the loft.
    The smoke alarm is chirping on a three metre ceiling.
    Where do my feet go on the ladder?
    gotta get up on the roof
- serves:
  - grater | cut | blade | cut
  say: |
    This pasta is crying out for a snowfall of parmesan.
    The cake recipe calls for the zest of a lemon.
    I need these carrots in fine shreds for coleslaw.
    Grate the cheddar.
    Which side of the grater does the shredding?
- serves:
  - whisk | use | wires | stir
  - fork | use | tines | pierce
  say: |
    The eggs should be light and frothy before they're cooked.
    My pancake batter is full of lumps.
    The oil and vinegar in this dressing keep separating.
    Beat these eggs.
- serves:
  - peeler | cut | blade | cut
  - knife | cut | blade | cut
  say: |
    All these potatoes still have their skins on.
    My son only eats apples without the skin.
    Thin ribbons of cucumber would look nice in the salad.
    Peel the carrots.
- serves:
  - colander | use | bowl | contain
  - strainer | use | bowl | contain
  say: |
    The spaghetti is done and swimming in boiling water.
    I'd like to rinse these berries without losing any down the drain.
    The chickpeas need separating from their brine.
    Strain the noodles.
    Which part of the colander catches the pasta?
- serves:
  - blender | place | jar | contain
  say: |
    A strawberry smoothie would be perfect right now.
    I like my soup silky with no chunks.
    The baby's carrots have to be pureed.
    Where does the fruit go in the blender?
    lets whizz up a milkshake
- serves:
  - coffee maker | turn on | buttons | press
  say: |
    I can't face this morning without an espresso.
    The pod is in and my mug is underneath.
    Our visitors have all asked for cappuccinos.
    Start the coffee machine.
    What gets the coffee maker brewing?
- serves:
  - dishwasher | open | handle | pull
  say: |
    I refuse to wash twelve dinner plates by hand.
    The cycle has ended and the clean cutlery needs unloading.
    One more dirty mug should fit in before it runs.
    Empty the dishwasher.
    How do I get into the dishwasher?
- serves:
  - paintbrush | use | bristles | swipe
  say: |
    The fence is due for a second coat.
    There's a scuff on the skirting board to touch up in white.
    My canvas still needs a blue sky.
    Which end of the paintbrush goes in the tin?
    time to varnish this shelf
- serves:
  - hanger | use | hook | hang
  say: |
    My ironed shirt will crease if it lies on the bed.
    This dress belongs on the wardrobe rail.
    Hang up my blazer.
    Which part of the hanger goes over the rail?
    dont fold the suit it should hang
- serves:
  - soap dispenser | press | pump | press
  say: |
    Water alone won't get this grease off my hands.
    I've been touching raw chicken and need a good lather.
    Give me a squirt of soap.
    What do I push on the soap dispenser?
    need some suds for my hands
- serves:
  - camera | press | shutter button | press
  - phone | find | screen | display
  say: |
    This sunset is too beautiful not to capture.
    Everyone is lined up and smiling.
    The baby is about to walk and I want a shot of it.
    Take a picture.
    quick snap that bird before it goes
- serves:
  - bicycle | grasp | handlebar | grip
  say: |
    I'm pedalling toward a sharp left bend.
    The tyre is flat, so I'll wheel it home beside me.
    Steer the bike.
    Where do my hands go on a bicycle?
    not the saddle hold the front of the bike
- serves:
  - jar | open | lid | twist
  say: |
    I can see the pickles but can't get at them.
    My toast is ready and the jam is still sealed.
    A spoonful of that honey would soothe my throat.
    Unscrew the peanut butter.
    Which part of the jar comes off?
- serves:
  - curtain | close | whole | drag
  - blinds | close | whole | drag
  say: |
    The neighbours can see straight into our bedroom.
    The morning sun is right in my eyes.
    It's too bright in here for the baby's nap.
    Draw the drapes.
    block out that streetlight please
- serves: []
  say: |
    good morning how are you
    Hello there, nice to meet you.
    Good night, see you tomorrow.
    hey robot whats up
    How was your weekend?
    Long time no see!
    Bye for now.
    Have a lovely afternoon.
    What should I call you?
    My name is Priya, by the way.
    Happy new year to you.
    hi again its only me
    Thanks, that was a big help.
    Thank you for being so patient.
    cheers mate
    Well done, that's exactly right.
    I appreciate it.
    Perfect, that will be all.
    Sorry, I didn't mean to snap at you.
    No worries, it happens.
    You're getting better at this.
    ok cool thanks a lot
    Never mind.
    Do not touch anything.
    Forget what I just said.
    Stop right there.
    Cancel that, please.
    Stay where you are.
    I don't need anything at the moment.
    Leave everything as it is.
    wait hang on let me think
    Actually, I've changed my mind.
    no no i wasnt talking to you
    Just stand by for now.
    Maybe later.
    I'm only looking around.
    nothing thanks im all set
    Please keep quiet for a while.
    Don't open the oven.
    Leave the fridge shut.
    I don't want to watch anything tonight.
    Keep away from my laptop.
    dont touch my phone
    There's no need to flush, I already did.
    I'm not hungry or thirsty, thanks.
    We won't be needing the hammer after all.
    What is the capital of Peru?
    Why is the sky blue?
    How many legs does a spider have?
    Who painted the Mona Lisa?
    Do robots ever dream?
    whats seven times eight
    How far away is the moon?
    Is a tomato really a fruit?
    What does serendipity mean?
    Do you believe in luck?
    Tell me a joke.
    Which is bigger, Canada or China?
    how do you say thank you in japanese
    Why do cats purr?
    Who built you?
    What's your favourite colour?
    When did the Roman Empire fall?
    Can fish hear?
    Who invented the television?
    In what year were microwaves first sold?
    What a beautiful day it has been.
    The traffic was dreadful this morning.
    Autumn seems to have come early.
    Our neighbours are expecting twins.
    Prices keep going up and up.
    This week has flown by.
    The birds are back in the old oak.
    My cousin has moved to Lisbon.
    that meeting went on forever
    We won the pub quiz last night.
    It's my parents' anniversary next month.
    This town was much smaller when I was young.
    Mondays always feel a bit strange.
    They've finally finished the new bridge.
    I used to be quite good at tennis.
    funny how things turn out
    The new colleague seems friendly.
    I had the oddest dream about a giraffe.
    I'm so happy today.
    I feel a little nervous about next year.
    Honestly, I'm proud of myself.
    Sometimes I miss being a child.
    I'm still annoyed about what he said.
    feeling pretty good actually
    What a relief that it's all over.
    I'm not sure how I feel about it.
    That was so embarrassing.
    I feel lucky to have such good friends.
    Life is peaceful at the moment.
    ugh i cant believe we lost
    I wish I could fly.
    I want to be twenty years younger.
    If only summer lasted all year.
    I hope my sister gets the job.
    One day I'd love to walk on Mars.
    I need more confidence.
    I want world peace.
    It would be nice to win the lottery.
    i wish people were kinder
    I'd like to be a bit taller.
    I need my luck to change.
    Hopefully our team gets promoted this season.
    I want her to forgive me.
    I'd give anything to understand what whales are saying.
    I need a longer weekend.
    I feel like a completely different person these days.
    My aunt collects cups.
    We bought that fridge the year we got married.
    My brother sells laptops for a living.
    Grandad never owned a television.
    Phones were so much bigger in the nineties.
    That oven came with the house.
    The cat is frightened of the vacuum cleaner.
    My first job was in a keyboard factory.
    I once left an umbrella in Paris.
    Our old microwave lasted twenty years.
    The museum had a toilet made of gold.
    my uncle used to make knives
    That chair belonged to my great-grandmother.
    There's a hammer on their family crest.
    She dressed up as a trash can for Halloween.
    I dreamt that the kettle could talk.
    The sofa was a bargain.
    He won a tablet in the raffle.
    Those wine glasses were a wedding present.
    My daughter drew a picture of a spoon.
    The airline lost my friend's suitcase last year.
    That lamp is a nice shade of green.
    scissors is a really hard word to spell
    Our dog chewed up a remote when he was a puppy.
    The bench in the park is named after a poet.
    My roommate talks to the toaster.
    Bananas are technically berries.
    They've ordered new monitors for the other office.
    The cake I baked last week was a triumph.
    I already put the milk away, so all is well.
    The film we saw yesterday was overrated.
    I finished my essay this morning.
    hmm
    uh yeah so anyway
    testing testing one two three
    Can you hear me?
    Okay.
    Oh, I see.
    haha thats a good one
    Where was I?
    Just thinking out loud.
    well there you go
    That's a fair point.
    I suppose we'll find out.
    Bless you!
    sorry wrong room
    Let's agree to disagree.
    It doesn't matter any more.
- serves:
  - bottle | open | cap | lift
  say: |
    I tipped the ketchup over and nothing can come out.
    I need to break the seal on the new olive oil.
    I want to reach my vitamins, but they're shut in.
    I need access to the cough syrup tonight.
    The soy sauce is brand new and I can't pour yet.
    I want to get the funnel into the vinegar.
    I need the childproof aspirin to give way.
    I need to rinse inside this empty before recycling, but it's shut.
    I want the maple syrup free to flow.
    I need the vanilla extract accessible for my batter.
    I'd like the hot sauce unsealed before the tacos arrive.
    I want to get the message out that washed ashore.
    I want to start on the new salad dressing.
    I need to measure out mouthwash, but it's still closed.
    The baby's formula powder has to go in, but it's shut.
    I need the sesame oil unstopped before the wok smokes.
- serves:
  - laptop | find | screen | display
  - monitor | find | screen | display
  say: |
    I want to look over my slides before the meeting.
    I need to see whether my code has finished compiling.
    My colleague would like to see the charts I made.
    I have a forty-page digital contract to read this afternoon.
    I want to compare these two spreadsheets side by side.
    I would like to see my teammates during our remote meeting.
    I need to proofread my thesis without printing it.
    My online lecture has started and I want to follow the diagrams.
    I wonder how far along the software installation is.
    I want to inspect the details of the photo I am retouching.
    The technician asked me to read out the error message.
    I need to review the architect's digital drawings at my desk.
    I would like to preview the website I have been building.
    I want to watch the training webinar while working from the cafe.
- serves:
  - drawer | open | handle | drag
  - cabinet | open | handle | drag
  - storage | open | handle | drag
  say: |
    I need the scissors I put away yesterday.
    I want to put this clean cutlery where it belongs.
    My passport is tucked away with the other documents.
    I am looking for a fresh pair of socks.
    These folded towels should be stored out of sight.
    I think we keep spare batteries somewhere in the kitchen.
    I want this desk clutter hidden before my visitors come.
    I need last year's tax papers from where I filed them.
    The power is out and I know I stashed candles somewhere.
    I would like to hide this present from my daughter.
    I need the good napkins for tonight's dinner party.
    My stapler is stored away with the rest of the stationery.
    I want to find the corkscrew among the other utensils.
    I have to put these shirts away now they are folded.
- serves:
  - trash can | place | opening | contain
  - trash can | open | lid | lift
  say: |
    I have finished my banana and am left with the peel.
    I do not want these used tissues lying around.
    My pockets are full of old receipts and candy wrappers.
    I have swept the floor and the dustpan is full.
    This bread has gone moldy and I cannot eat it.
    I am done with this paper cup and refuse to litter.
    My counter is covered in eggshells and onion skins.
    I have just changed the baby and have a dirty diaper here.
    This pen has dried up and is useless to me.
    My gum has lost all its flavor.
    I need to clear the chicken bones off these plates.
    I have unwrapped my parcel and the packaging is everywhere.
    I cleaned up after my dog and am stuck with the bag.
    I want these crumpled drafts off my desk for good.
- serves:
  - pot | close | lid | cover
  say: |
    I want the pasta water to come to a boil faster.
    My tomato sauce is splattering all over the stove.
    The rice needs to steam for ten more minutes.
    I would like the stew to stay warm until everyone arrives.
    Flies keep circling the soup I left on the stove.
    My broth is losing too much liquid as it simmers.
    The kernels are starting to pop and I fear they will fly everywhere.
    I need to trap the steam so these mussels cook.
    I want the beef to braise for hours without drying out.
    My kitchen is fogging up from the boiling potatoes.
    I do not want the cat getting into the chili.
    The curry must not slosh out while I take it next door.
    I want to save gas while these beans simmer.
    I need to keep dust out of the stock while it cools.
