# Written by a model: needs for drink, food, tableware and cooking that do not name their target.
needs:
- serves:
  - water bottle | grasp | * | drink
  - drink | grasp | * | drink
  - drinking glass | grasp | * | drink
  - drinkware | grasp | * | drink
  say: |
    thirsty
    So thirsty!
    I am really thirsty
    I need a drink.
    Something to drink, please.
    Get me something to drink.
    My throat is parched.
    My mouth is so dry.
    anything to drink around here
    I'm gasping.
    Need fluids.
    What can I drink?
    I could use a sip of something.
    I'm dehydrated.
    Help me quench my thirst.
    Find something drinkable.
    um I'm kind of thirsty actually
    I haven't had a drop all day.
    Point to something that would rehydrate me.
    Which item here can be drunk?
    dying of thirst over here
    I just got back from a run and need to replace some fluids.
    Those crisps have made me terribly thirsty.
    Our guest looks thirsty.
    Grandma says her mouth feels dry.
    fetch refreshment for thirsty user
    Let me wet my whistle.
    I need something to wash this sandwich down.
    Can I have something to swallow my pills with?
    The doctor told me to stay hydrated.
    Time to hydrate.
    I feel like I've crossed a desert.
    My tongue is like sandpaper.
    I'd like to drink something.
    want a drink
    Is there any liquid I can sip?
    After all that talking my throat has dried out.
    hey robot uh got anything for thirst
    The kids have been playing in the sun and they're thirsty.
    Could you bring me something refreshing to sip on?
    I'm not hungry, just thirsty.
    Locate an item that relieves thirst.
    Parched.
    I woke up with a raging thirst.
    Offer the plumber something to drink.
    A quick gulp of anything would do.
    What would a thirsty person reach for?
    I've got cotton mouth.
    Boy, mowing the lawn works up a thirst.
    so yeah I haven't drunk anything since breakfast
    Feeling a bit thirsty.
    I want to take a swig of something.
    He needs to drink more.
    Show me what there is to drink.
    Would you be so kind as to find me some liquid refreshment?
    I've got hiccups, I need a few sips.
    She's thirsty, can you help?
    Bring me whatever's good for a dry throat.
    Gimme something to chug.
    It's boiling in here and I need to drink.
    Thirst is killing me.
- serves:
  - water bottle | grasp | * | drink
  - drinking glass | grasp | * | drink
  - water dispenser | find | * | drink
  say: |
    I'm thirsty but I don't want any sugar.
    Something to drink with zero calories.
    I need plain hydration, nothing flavoured.
    What's the healthiest thing to drink here?
    Get me some H2O.
    just something clear and still to sip
    I'm fasting, so only the plainest drink.
    No fizz, no sweetness, I just want to rehydrate.
    Something to sip during my workout.
    The label says to take these tablets with a plain drink.
    Find a drink that won't harm my teeth.
    I'd like something unsweetened for my thirst
- serves:
  - juice bottle | grasp | * | drink
  - juice carton | grasp | * | drink
  say: |
    I fancy something fruity to drink.
    A drink with vitamin C, please.
    Something freshly squeezed would be lovely.
    Is there a drink made from oranges?
    got any OJ
    My daughter wants something apple flavoured to sip.
    A sweet drink without bubbles.
    Which beverage is made of fruit?
    I'd rather drink my five a day.
    Get me a tangy breakfast drink.
    uh something like a smoothie
    Point to the drink that's pressed from apples.
    Could I have some cranberry or orange to drink?
- serves:
  - milk carton | grasp | * | drink
  - milk bottle | grasp | * | drink
  say: |
    My cereal is dry, what can I pour on it?
    I want a dairy drink.
    Something to drink with calcium in it.
    I don't take my coffee black.
    the white stuff that comes from cows
    What do I need to turn this espresso into a latte?
    Something cold and creamy to dunk cookies in.
    My tea needs a splash of something.
    Which drink builds strong bones?
    I need the liquid for my cornflakes
    Fetch a pint of semi-skimmed.
    That chilli is burning my mouth, get me a soothing drink.
    I want something to froth for a cappuccino.
- serves:
  - soda can | grasp | * | drink
  - soda bottle | grasp | * | drink
  say: |
    I want something fizzy.
    Anything carbonated?
    A sugary drink with bubbles, please.
    I could murder a pop.
    Get me a sparkling drink, no alcohol.
    something cold and bubbly to go with my burger
    Which drink will spray everywhere if I shake it?
    I need a mixer for this rum.
    Find a drink that hisses when you open it.
    The kids are allowed one fizzy drink each.
    um I'm in the mood for something with fizz
    Point out the carbonated beverage.
- serves:
  - water bottle | grasp | * | drink
  - soda can | grasp | * | drink
  - soda bottle | grasp | * | drink
  - juice bottle | grasp | * | drink
  - juice carton | grasp | * | drink
  say: |
    I'd love a cold drink.
    Something to drink, but I'm driving.
    Anything non-alcoholic?
    I'm pregnant, what can I drink?
    Get a drink that's suitable for a child.
    I need a drink I can take on the bus.
    something chilled to sip in this heat
    I'm teetotal and thirsty.
    Pack something to drink for the picnic.
    No booze for me, just something refreshing.
    Find an ice-cold thirst quencher.
    I had too much wine and need to rehydrate.
- serves:
  - cup | grasp | * | drink
  - travel mug | grasp | * | drink
  - thermos | grasp | * | drink
  - teapot | grasp | * | drink
  - coffee pot | grasp | * | drink
  say: |
    I'd like a hot drink.
    Something warm to sip, please.
    I'm dying for a cuppa.
    Fancy a brew.
    I'm chilled to the bone and want to drink something steaming.
    A warm drink would soothe my throat.
    bring me something hot to drink
    Is there a cosy drink to go with these biscuits?
    It's time for my afternoon Earl Grey.
    Find me a nice warming beverage.
    erm cocoa or something like that would be nice
    I want to wrap my hands round a hot drink.
- serves:
  - cup | grasp | * | drink
  - travel mug | grasp | * | drink
  - coffee pot | grasp | * | drink
  - soda can | grasp | * | drink
  - coffee maker | find | * | drink
  say: |
    I need caffeine.
    Caffeine, now.
    I can't keep my eyes open and I've a report to finish.
    Something to drink that'll wake me up.
    I need my morning fix.
    Get me a pick-me-up.
    pulling an all nighter need something to stay awake
    Which of these has caffeine in it?
    I could use a shot of espresso.
    I'm half asleep, bring me something to perk me up.
    Where's my morning joe?
    Something to get me through the three o'clock slump.
- serves:
  - beer bottle | grasp | * | drink
  - beer can | grasp | * | drink
  - wine bottle | grasp | * | drink
  - liquor bottle | grasp | * | drink
  say: |
    I want something alcoholic.
    Any booze in the house?
    I feel like getting tipsy.
    Bring me an adult beverage.
    It's happy hour, find something with alcohol in it.
    Which drink is for over-eighteens only?
    Point to something that would get you drunk.
    got anything boozy
    I'd like a little tipple.
    What shouldn't I drink before driving?
    Find an intoxicating drink for the party.
    uh a drink but like a proper alcoholic one
- serves:
  - beer bottle | grasp | * | drink
  - beer can | grasp | * | drink
  say: |
    I could do with a lager.
    Get me a pint of ale.
    Something brewed from hops and barley.
    grab me a brewski for the game
    Is there an IPA left?
    I fancy a stout.
    Fetch one from the six-pack, something hoppy.
    Which alcoholic drink has a foamy head?
    A cold pilsner would hit the spot.
    What would they have on draught at a pub?
    I'd like a craft pale ale.
    um something malty with a bit of alcohol
- serves:
  - wine bottle | grasp | * | drink
  say: |
    I'd like a nice merlot with my steak.
    Something alcoholic made from grapes.
    Let's pop a cork and celebrate!
    Is there any prosecco?
    Bring the vino.
    What would a sommelier serve?
    we need some bubbly for the wedding toast
    A drop of chardonnay would go well with the fish.
    Find the drink that comes from a vineyard.
    Get out a good vintage for the guests.
    Red or white, I don't mind, just bring one.
    What pairs with cheese at a vineyard tasting?
- serves:
  - liquor bottle | grasp | * | drink
  say: |
    I need a stiff drink.
    Bring out the hard stuff.
    Let's do shots.
    Something forty percent proof.
    Do we have any spirits for cocktails?
    I'll have a scotch on the rocks.
    fancy a wee dram
    What's the strongest alcohol here?
    A boozy nightcap, neat.
    I've got the tonic and the lime, now I need the gin.
    Get the tequila out.
    Which of these drinks is distilled?
- serves:
  - snack | grasp | * | eat
  - meal | grasp | * | eat
  - bread | grasp | * | eat
  - bagel | grasp | * | eat
  - cake | grasp | * | eat
  - pie | grasp | * | eat
  - cheese | grasp | * | eat
  say: |
    hungry
    So hungry!
    I'm starving.
    I am very hungry
    Feed me.
    I need to eat.
    Something to eat, please.
    Get me something to eat.
    What can I eat?
    My stomach is growling.
    My tummy's rumbling.
    I'm famished.
    I could eat a horse.
    anything edible around here
    I skipped lunch.
    I haven't eaten all day.
    um I'm getting kind of hungry
    Is there any grub?
    Point to something I could eat right now.
    Which item here would satisfy hunger?
    I'm running on an empty stomach.
    The kids say they're hungry.
    Find something for our guest to eat.
    fetch edible item for user
    Ravenous.
    I'm getting hangry.
    I need to get something in my belly.
    That swim gave me a real appetite.
    What have we got to eat?
    I'm not thirsty, I'm hungry.
    want to eat
    I'm faint with hunger.
    Could you rustle up something for me to eat?
    I need some sustenance.
    hey robot I missed dinner and I'm starving
    These tablets can't be taken on an empty stomach.
    Grandpa hasn't had a bite since this morning.
    Show me what's ready to eat.
    I've got hunger pangs.
    Anything will do, I just need calories.
    Time to refuel, my belly's empty.
    Locate something a hungry person would want.
    I'd like to eat something.
    Got any nosh?
    so uh I worked through my break and never ate
    Bring me something tasty.
    She's hungry, can you help her?
    I can't concentrate until I've eaten.
    Watching this cooking show is making me hungry.
    Feeling hungry.
    I need something to go with my drink, I haven't eaten.
    What here is fit to eat?
    Would you kindly find me a bite?
    Man, I could really eat.
    I'm wasting away over here.
    Help, my stomach thinks I've forgotten it.
    Gimme something to chow down on.
    He came home from school starving.
    Is there anything that would fill me up?
- serves:
  - snack | grasp | * | eat
  say: |
    I'm peckish.
    I've got the munchies.
    Something to nibble.
    nibbles please
    I want something to munch on.
    Just a quick bite.
    A little something to tide me over.
    I feel like snacking.
    What can I snack on?
    Anything to graze on while I work?
    I'm a bit hungry but dinner's in an hour.
    Get me something small to eat.
    It's time for elevenses.
    Something to eat during the film.
    uh just something light to pick at
    Find a bite I can eat on the go.
    I need a mid-afternoon nibble.
    Point to something you'd eat between meals.
    Which of these can I eat with one hand at my desk?
    Pack a little something for the kids' break time.
    I'm not that hungry, just a mouthful of something.
    Any finger food?
    feeling snacky
    I've got a late-night craving.
    Put out something for the guests to nibble.
    I want something to take the edge off my hunger.
    Grab some munchies for the road trip.
    No cooking, just something quick to eat.
    A tiny treat, please.
    I'm bored and want to munch.
    fetch light bite
    Is there a morsel of something going spare?
    I need something to keep me going until lunch.
    What could I slip in my bag to eat later?
    Something to eat with my tea.
    hey got anything to nosh on real quick
    My toddler wants a little nibble.
    I could go for a small bite.
    Bring me something to pop in my mouth.
    Locate something bite-sized.
    I need a quick energy boost before the gym, something to eat.
    Slightly hungry.
    Anything I can eat without a plate?
    I only have two minutes to eat.
    We need things to munch while we watch the match.
    Let me have a wee something to eat.
    Midnight feast time!
    so I'm like a little bit hungry not a lot
    What's good for an after-school bite?
    I'd like a titbit.
    Something to fill a small gap.
    Could you find something I can eat in the car?
    I want to nibble while I read.
    Just a few bites to stop my stomach grumbling.
    Show me the grab-and-go eats.
    Got the nibbles.
    It's break time and I'd like a bite.
    Something to share round at the meeting, nothing big to eat.
    I'm after a light nibble rather than dinner.
    Toss me something to munch.
- serves:
  - apple | grasp | * | eat
  - banana | grasp | * | eat
  - orange | grasp | * | eat
  - pear | grasp | * | eat
  - grapes | grasp | * | eat
  - peach | grasp | * | eat
  - plum | grasp | * | eat
  - strawberry | grasp | * | eat
  - blueberries | grasp | * | eat
  - kiwi | grasp | * | eat
  - salad | grasp | * | eat
  - carrot | grasp | * | eat
  - nuts | grasp | * | eat
  - yogurt | grasp | * | eat
  - granola bar | grasp | * | eat
  - cucumber | grasp | * | eat
  say: |
    I want to eat something healthy.
    Something nutritious, please.
    I'm on a diet, what can I nibble?
    No junk, I'm trying to eat well.
    a guilt-free bite
    Which of these would my dietitian approve of?
    Find a wholesome option for my kid's lunch.
    I'm hungry but watching my weight.
    Something to eat that's good for me.
    um anything with vitamins and fibre to munch
    Give me a better choice than crisps.
    Point to something light and natural to eat.
    I'm cutting out processed stuff and I'm peckish.
- serves:
  - apple | grasp | * | eat
  - orange | grasp | * | eat
  - peach | grasp | * | eat
  - pear | grasp | * | eat
  - grapes | grasp | * | eat
  - watermelon | grasp | * | eat
  - mango | grasp | * | eat
  - strawberry | grasp | * | eat
  - pineapple | grasp | * | eat
  - plum | grasp | * | eat
  - kiwi | grasp | * | eat
  - cherries | grasp | * | eat
  - banana | grasp | * | eat
  - blueberries | grasp | * | eat
  say: |
    I want something juicy to bite into.
    Something fresh and naturally sweet.
    What can I put in a smoothie?
    Find something ripe to eat.
    anything fruity to munch
    Get me something sweet that grew on a plant.
    I'd like something fresh from the orchard.
    A refreshing dessert with no added sugar.
    What fresh produce could I slice over my yogurt?
    Which of these could be made into jam?
    I need something to run through the juicer.
    Bring me some of nature's candy.
- serves:
  - orange | grasp | * | eat
  - grapefruit | grasp | * | eat
  - kiwi | grasp | * | eat
  - strawberry | grasp | * | eat
  - lemon | grasp | * | eat
  say: |
    I need to eat some vitamin C.
    Something citrusy to peel.
    What would keep scurvy away?
    I've a cold coming and want something zesty to eat.
    Find something tangy with segments.
    what can I make marmalade from
    I'd like something sharp and juicy for breakfast.
    Point to the citrus.
    Which of these is rich in vitamin C?
    I want something zingy to eat at half time.
    Get me something with a rind and juicy wedges.
    uh anything citrus to snack on
- serves:
  - banana | grasp | * | eat
  say: |
    I need some potassium.
    the long yellow thing you peel and eat
    What would a monkey pick?
    Get me that curved thing tennis players eat between sets.
    Something soft that comes in a bunch and has a slippery skin.
    What do I slice lengthways for a split?
    I keep getting cramp, fetch a potassium-rich bite.
    Which fruit goes from green to yellow to spotty?
    Fetch the thing that cartoon characters slip on the peel of.
    I want to mash something ripe into a loaf cake.
    um the bendy yellow fruit
    Point to the fruit a gorilla would want.
- serves:
  - lemon | grasp | * | season
  - lime | grasp | * | season
  say: |
    I need something sour to squeeze over the fish.
    The recipe calls for some zest.
    A wedge for my gin and tonic, please.
    What goes with tequila and salt?
    something tart to squeeze on the tacos
    Find a sour citrus.
    What can I squeeze into my tea?
    This guacamole needs a fresh squeeze of acid.
    Which fruit makes you pucker?
    I'm making a mojito and need the sour fruit.
    The calamari could use a squeeze of something.
    get the fruit for the citronade
- serves:
  - chocolate bar | grasp | * | eat
  - candy | grasp | * | eat
  - cookies | grasp | * | eat
  - muffin | grasp | * | eat
  - doughnut | grasp | * | eat
  - cake | grasp | * | eat
  - ice cream | grasp | * | eat
  - pie | grasp | * | eat
  - croissant | grasp | * | eat
  say: |
    I want something sweet.
    I've got a sweet tooth.
    What's for dessert?
    I'm craving sugar.
    Any pudding?
    I deserve a treat.
    something naughty and sugary to eat
    Find a sweet reward for the kids.
    I need a sugar rush.
    Point to something a dentist would tell me not to eat.
    Let's finish dinner with something indulgent.
    uh is there like anything chocolatey
    Bring some baked goodies to go with the coffee.
    I'm sad and want sugary comfort.
- serves:
  - ice cream | grasp | * | eat
  - watermelon | grasp | * | eat
  - yogurt | grasp | * | eat
  say: |
    I want a frozen treat.
    Something cold and sweet to eat in this heat.
    What dessert melts if you leave it out?
    I'd love a scoop of vanilla.
    something cool to eat for my sore tonsils
    Find a chilled dessert.
    What goes in a cone?
    It's a scorcher, anything icy to eat?
    I'd like a sundae.
    Which sweet thing gives you brain freeze?
    The kids want a cold dessert after the pool.
    uh something like gelato
- serves:
  - bag of crisps | grasp | * | eat
  - tube of crisps | grasp | * | eat
  - box of crackers | grasp | * | eat
  - nuts | grasp | * | eat
  - popcorn | grasp | * | eat
  - french fries | grasp | * | eat
  say: |
    I'm craving something salty.
    Something crunchy and savoury.
    What can I dunk in this dip?
    A salty nibble to go with my beer.
    I don't want sweet, I want savory munchies.
    got anything crispy
    Find some bar nibbles.
    Point to a salty thing to munch during the movie.
    I need something to scoop up the salsa.
    uh something crunchy out of a packet
    Which of these is a savoury treat?
    I feel like junk, the salty kind.
- serves:
  - cereal box | grasp | * | eat
  - bread | grasp | * | eat
  - bagel | grasp | * | eat
  - croissant | grasp | * | eat
  - yogurt | grasp | * | eat
  - muffin | grasp | * | eat
  - banana | grasp | * | eat
  - granola bar | grasp | * | eat
  - egg | grasp | * | eat
  say: |
    What's for breakfast?
    I just woke up and I'm hungry.
    Something to eat with my morning coffee.
    I need brekkie.
    Find something to start the day on.
    The kids have to eat before school.
    breakfast please
    Point to what people usually eat in the morning.
    I'd like a light continental breakfast.
    uh I haven't had breakfast yet
    Get me something for brunch.
    What can I eat before I leave for work?
- serves:
  - meal | grasp | * | eat
  say: |
    What's for dinner?
    I want a proper lunch.
    Something filling, not just a nibble.
    It's supper time.
    I need something hearty to eat.
    Bring me my lunch.
    any leftovers from last night
    Find a main course.
    I'm ready for something hot and substantial to eat.
    Point to the dish that would do for dinner.
    um did the takeaway arrive I'm starving
    Serve the guests their entrée.
    Crisps won't cut it, I need a real feed.
- serves:
  - pizza | grasp | * | eat
  - hamburger | grasp | * | eat
  - hot dog | grasp | * | eat
  - french fries | grasp | * | eat
  say: |
    I want something greasy.
    Any fast food?
    It's cheat day, bring me something fried or cheesy.
    I'm hungover and need a greasy bite.
    something like you'd get at a drive-through
    Point to the junk dinner.
    I'm craving takeout, the unhealthy kind.
    What would they sell to eat at a ball game?
    I fancy something deep fried.
    Bring me the least healthy dinner you can find.
    Which of these came from a fast food joint?
    uh something cheesy and bad for me
- serves:
  - cooked meat | grasp | * | eat
  - egg | grasp | * | eat
  - cheese | grasp | * | eat
  - nuts | grasp | * | eat
  - sausage | grasp | * | eat
  - yogurt | grasp | * | eat
  - tuna can | grasp | * | eat
  - hamburger | grasp | * | eat
  say: |
    I need some protein.
    Something to eat after lifting weights.
    What can I eat on keto?
    Find a high-protein bite.
    trying to build muscle what should I eat
    Low carb and filling, please.
    Which of these has the most protein?
    My trainer says I need more protein at lunch.
    Get me something to help my muscles recover.
    I'm hungry but I'm avoiding carbs.
    a protein hit please
    Point to a good source of protein.
- serves:
  - vegetable | grasp | * | eat
  - salad | grasp | * | eat
  say: |
    I should eat my greens.
    What can I chop up for a stir-fry?
    We need some veg with dinner.
    Find fresh produce for the soup.
    any veggies
    Something from the garden for a side dish.
    What could I roast alongside the chicken?
    Point to the things kids refuse to eat but should.
    I'm making a vegan stew, what can go in?
    get plant produce for chopping
- serves:
  - lettuce | grasp | * | eat
  - tomato | grasp | * | eat
  - cucumber | grasp | * | eat
  - bell pepper | grasp | * | eat
  - carrot | grasp | * | eat
  - celery | grasp | * | eat
  - avocado | grasp | * | eat
  - cabbage | grasp | * | eat
  say: |
    What can I toss with this dressing?
    I need something raw and crisp to dip in hummus.
    Something fresh to layer in my sandwich.
    Get the makings of a side salad.
    crudités for the party
    Find some rabbit food.
    My burger needs a fresh topping.
    What can be eaten raw with vinaigrette?
    I want a crunchy raw vegetable.
    Which of these would go in a Greek salad?
    something green and fresh for my wrap
    The lunchbox needs some veggie sticks.
- serves:
  - onion | grasp | * | cook
  - garlic | grasp | * | cook
  say: |
    the thing that makes you cry when you chop it
    I need something pungent to fry as the base of the sauce.
    What keeps vampires away?
    Get me a couple of cloves to crush.
    Find the aromatics for the curry.
    Which ingredient gives you strong breath?
    Something with papery skin to dice and sauté.
    The recipe starts by softening an allium.
    What can I caramelise for French soup?
    I need a bulb to mince for the marinade.
    Point to the smelly vegetable with layers.
- serves:
  - box of pasta | grasp | * | cook
  - rice | grasp | * | cook
  - potato | grasp | * | cook
  - pasta | grasp | * | cook
  say: |
    I need some carbs to boil for dinner.
    What can I serve the bolognese on?
    Something starchy to go with the stew.
    The water's boiling, what staple can I throw in?
    carb loading for tomorrow's race
    Find a filling starch for the side.
    What would soak up this curry?
    We need a staple to bulk out dinner.
    Which of these is mostly starch?
    something plain to boil and put pesto on
    Get me a cheap filling base for the sauce.
- serves:
  - raw meat | grasp | * | cook
  - sausage | grasp | * | cook
  say: |
    What can I throw on the barbecue?
    Get what I bought at the butcher's.
    I need something to marinate for tonight.
    Find the uncooked protein.
    something meaty to fry up
    Which item has to be cooked through before it's safe?
    I'm making meatballs, fetch the main ingredient.
    The coals are hot, bring what we're grilling.
    I need the beef for the stew.
    uh the stuff I defrosted for the roast
    Point to what a vegetarian wouldn't cook.
- serves:
  - egg | grasp | * | cook
  - egg carton | grasp | * | cook
  say: |
    I want to make an omelette.
    What do I crack into the batter?
    something to scramble for breakfast
    I need yolks for the custard.
    Get me what the hens laid.
    Find a dozen of the things you poach or boil.
    I'm whipping up meringue and need whites.
    Which ingredient has a shell and a yolk?
    I'd like one sunny side up.
    Get me something to soft-boil for toast soldiers.
    need to bind these meatballs with something beaten
- serves:
  - food can | grasp | * | eat
  - soup can | grasp | * | eat
  - tuna can | grasp | * | eat
  - tin of meat | grasp | * | eat
  say: |
    Find something non-perishable to eat.
    What can I give to the food bank?
    I need provisions that keep for years.
    something preserved for the camping trip
    The fridge is empty, what's in the emergency rations?
    Which groceries have the longest shelf life?
    Get me something tinned to heat up.
    We're stocking up for a storm.
    What food would survive a power cut?
    Point to something from the pantry that's sealed in metal.
    long life rations please
- serves:
  - bread | grasp | * | eat
  - bagel | grasp | * | eat
  - box of crackers | grasp | * | eat
  say: |
    I need something to spread this jam on.
    What can I dip in my soup?
    Get two slices for a sandwich.
    something to pop in the toaster
    I have cheese but nothing to put it on.
    Find something from the bakery to mop up the gravy.
    My stomach's upset, I want something dry and bland.
    What can I make toast from?
    I've got ham and butter, what else does a sarnie need?
    Fetch something crusty for the cheese board.
    uh something to make croutons out of
- serves:
  - butter | grasp | * | spread
  - jam jar | grasp | * | spread
  - peanut butter | grasp | * | spread
  - honey jar | grasp | * | spread
  - mayonnaise | grasp | * | spread
  say: |
    This toast is too dry.
    What can I spread on my bread?
    Something to go on a scone.
    I need a topping for my bagel.
    anything spreadable
    Find a spread for the kids' sandwiches.
    Point to what you'd smear on a croissant.
    I don't want my crumpet plain.
    Bring whatever goes on a muffin.
    I'd like something creamy or sticky on this roll.
    um what have we got for toast
    My sandwich needs something between the slices, something spreadable.
- serves:
  - salt shaker | grasp | * | season
  - pepper mill | grasp | * | season
  - spice jar | grasp | * | season
  - sauce bottle | grasp | * | season
  say: |
    This is bland.
    The soup needs seasoning.
    What can I sprinkle on my eggs?
    It tastes of nothing, can you help?
    Pass me something to add flavour.
    season the steak
    Point to something that would liven up this stew.
    uh the pasta's kind of flavourless
    The recipe says season to taste.
    My dinner could use a pinch of something.
    Which item would make this more savoury?
    I forgot to season the potatoes.
- serves:
  - sauce bottle | grasp | * | season
  - chili pepper | grasp | * | season
  - pepper mill | grasp | * | season
  - spice jar | grasp | * | season
  say: |
    I want it spicier.
    This curry has no kick.
    What'll add some fire to my tacos?
    too mild for me
    Find something that makes your tongue burn.
    Give these noodles some heat, flavour-wise.
    I like my wings fiery.
    Can you get me something to spice up this rice?
    Which of these would make my eyes water if I added it?
    The chilli con carne isn't spicy enough.
    uh something with a bit of a burn for my eggs
    Add some zing to the ramen.
- serves:
  - ketchup bottle | grasp | * | season
  - mustard bottle | grasp | * | season
  - mayonnaise | grasp | * | season
  - sauce bottle | grasp | * | season
  say: |
    I need something to dip my fries in.
    What can I squirt on this hot dog?
    My burger's a bit dry.
    something to go on the chips
    Pass the red stuff for my sausages.
    Find a relish for the ham sandwich.
    The kids won't eat nuggets without a dip.
    Point to something you squeeze over a burger.
    Any condiments for the barbecue?
    This bratwurst needs a squirt of something yellow.
    uh what goes on a bacon roll
    I can't eat plain fries.
- serves:
  - salad dressing | grasp | * | season
  - oil bottle | grasp | * | season
  - vinegar bottle | grasp | * | season
  say: |
    These leaves need something drizzled on them.
    What can I toss the salad in?
    I'm making a vinaigrette.
    my lettuce is dry and boring
    Find something to pour over the greens.
    Something tangy to splash on the tomatoes.
    Dress the salad with whatever we have.
    Which bottle is for salads?
    The rocket needs a glug of something.
    Get me something to finish the caprese.
    I don't like my salad naked.
- serves:
  - box of sugar | grasp | * | sweeten
  - honey jar | grasp | * | sweeten
  - syrup bottle | grasp | * | sweeten
  say: |
    My tea isn't sweet enough.
    This coffee's too bitter.
    What can I drizzle on pancakes?
    I need a sweetener.
    something to sweeten the porridge
    Find me something to stir in so it's less tart.
    Two lumps, please.
    The waffles need something sticky and sweet on top.
    The lemonade is too sour, what can I add?
    Which of these would sweeten a smoothie?
    I take my coffee sweet.
    uh something to sprinkle on these sour berries
- serves:
  - oil bottle | grasp | * | grease
  - butter | grasp | * | grease
  say: |
    The eggs keep sticking to the pan.
    What can I fry these in?
    I need to grease the cake tin.
    some fat for cooking
    Find something to coat the potatoes before roasting.
    What do I sauté the onions in?
    Give me something to stop the pancakes sticking.
    The wok is dry and I'm about to stir-fry.
    Which of these is a cooking fat?
    I need a drizzle for the roasting tin.
    lubricate the skillet
    Get me something to shallow fry the fish in.
- serves:
  - bag of flour | grasp | * | bake
  - box of sugar | grasp | * | bake
  - egg | grasp | * | bake
  - butter | grasp | * | bake
  - egg carton | grasp | * | bake
  say: |
    I want to bake a cake, get the ingredients.
    What do I need for cookie dough?
    Fetch the makings of pancake batter.
    baking supplies for muffins
    The dough's too sticky, what can I dust it with?
    Find what goes into shortbread.
    I'm making pastry from scratch.
    Point to something a baker buys by the sack.
    We're making brownies, what do we need?
    Which ingredients make a sponge cake?
    uh I'm gonna bake some scones
    Gather what goes in a crumble topping.
- serves:
  - box of gelatin | grasp | * | prepare
  say: |
    I want to make a wobbly dessert.
    What will make this mousse set?
    Find the powder for making jelly.
    the instant dessert you just stir and chill
    The kids want jello tonight.
    I need a setting agent for the panna cotta.
    Which packet turns into custard when you add milk?
    Get the powder for the trifle's bottom layer.
    something to make the cheesecake firm up
    What do gummy bears get their bounce from?
- serves:
  - box of tea | grasp | * | brew
  - coffee tin | grasp | * | brew
  say: |
    The kettle's boiled, what can I brew?
    I need something to steep.
    What do I put in the filter of the machine?
    Get the grounds for the French press.
    something to infuse in hot water
    Find the leaves for the teapot.
    I have a mug of hot water and nothing to put in it.
    Where's the dark roast?
    The espresso machine's hopper is empty.
    I'd like to steep some chamomile.
    Which packet do I need to make a pot of Darjeeling?
    uh the stuff you grind for a morning brew
- serves:
  - drinking glass | grasp | * | contain
  - cup | grasp | * | contain
  - plastic cup | grasp | * | contain
  say: |
    I need something to drink out of.
    What can I pour this juice into?
    I don't want to swig from the carton.
    something to hold my water
    Find a vessel for a drink.
    We have three guests and nothing to serve the lemonade in.
    Point to something I could fill at the tap and sip from.
    uh what do I put the milk in to drink it
    Get an empty receptacle for my cola.
    Which item is meant for drinking from?
    I need something to rinse my mouth from.
    Give me something to pour a drink in.
- serves:
  - cup | grasp | * | contain
  - travel mug | grasp | * | contain
  say: |
    What can I pour my hot chocolate into?
    Something with a handle for a hot drink.
    I need something to put under the espresso spout.
    The kettle's boiled, what do I put the teabag in?
    thing you drink cocoa from
    Find something to hold a latte without burning my fingers.
    Which of these would you serve a cappuccino in?
    Get me something to sip my brew from.
    The coffee's brewed, what do I pour it in?
    I'd like something ceramic for my tea.
    uh something to have my cuppa in
    Two guests want espresso, fetch something to serve it in.
- serves:
  - wine glass | pour | body | contain
  say: |
    What should I pour the merlot into?
    I can't serve prosecco in a mug.
    Find the right thing to swirl a red in.
- serves:
  - wine glass | grasp | * | contain
  say: |
    Something with a stem for the champagne.
    We need something elegant to clink for the toast.
    fetch stemware
    What do I sip this rosé from?
    The Chianti's open, now what do we drink it from?
    Which of these suits a sauvignon blanc?
    something fancy to sip bubbly out of
    Set out the proper drinkware for the Rioja.
- serves:
  - thermos | grasp | * | contain
  - travel mug | grasp | * | contain
  say: |
    I want my coffee to stay hot on the commute.
    Something insulated for the hike.
    What will keep soup warm until noon?
    need to take my tea with me
    Find a spill-proof thing for a hot drink in the car.
    Which container keeps drinks hot for hours?
    I'm taking cocoa to the match, what do I carry it in?
    My tea always goes cold before I get to work.
    Point to something double-walled for drinks.
    uh the thing with a lid for coffee on the go
    We're going fishing at dawn and want a hot drink with us.
- serves:
  - pitcher | grasp | * | pour
  - teapot | grasp | * | pour
  say: |
    I need something to serve lemonade to the whole table.
    What can I mix a big batch of squash in?
    something with a lip for pouring drinks
    Find a vessel to refill everyone's glasses from.
    I'm serving tea for six, what do I pour from?
    Which item holds a couple of litres and pours neatly?
    What do I put the sangria in?
    Get something big to bring water to the table.
    uh something to pour iced tea from
    I'm tired of going back to the tap for each guest.
- serves:
  - drinking straw | grasp | * | sip
  say: |
    I want to sip without lifting the glass.
    Something to suck up my milkshake.
    My teeth are sensitive, I need to drink through something.
    the thin tube for drinks
    Dad can't sit up to drink, what would help?
    What do I poke into the juice box?
    Which item lets you slurp a smoothie?
    I don't want to smudge my lipstick on the cup.
    the kids want something bendy to drink through
    How do I get at the bubble tea pearls?
- serves:
  - spoon | grasp | * | scoop
  say: |
    What do I eat this soup with?
    I need something to stir my tea.
    Something for eating yogurt.
    I have cereal and milk but nothing to eat it with.
    Point to something that scoops sugar.
    uh something to stir with
    How am I meant to eat this ice cream?
    Find the utensil for porridge.
    I want to taste the sauce.
    Get me something to take my cough syrup with.
    The sugar has settled at the bottom of my coffee.
    stir the risotto with something
- serves:
  - fork | grasp | * | eat
  - chopsticks | grasp | * | eat
  - spoon | grasp | * | eat
  say: |
    I need something to eat with.
    I can't eat this with my fingers.
    What do I twirl spaghetti with?
    Something to spear these olives.
    Get me something for eating my salad.
    you brought the noodles but nothing to eat them with
    Find a utensil for picking up bites of food.
    What would I eat sushi with?
    I dropped mine on the floor and can't finish my rice.
    Pass me the pronged thing.
    Which item gets food from plate to mouth?
- serves:
  - knife | grasp | * | cut
  - cleaver | grasp | * | cut
  say: |
    I need to chop these onions.
    What can I slice the bread with?
    Something to cut the cake.
    I want this apple in quarters.
    Locate the tool for carving the roast.
    dice the carrots with something
    My steak needs cutting up.
    Get me something sharp for the tomatoes.
    uh what do I use to halve a melon
    Which utensil would mince garlic?
    I have to hack through these ribs.
    Find something to fillet the fish.
- serves:
  - knife | grasp | * | spread
  - spoon | grasp | * | spread
  - spatula | grasp | * | spread
  say: |
    What do I butter my toast with?
    I need something to spread the jam.
    Something to smooth the icing on.
    get a utensil for the peanut butter
    How do I get the cream cheese onto the bagel?
    Find something flat for smearing pâté.
    I've got the marmalade but nothing to put it on with.
    Which utensil gets chocolate spread out of the jar?
    uh something to frost the cupcakes with
    The margarine won't spread itself.
- serves:
  - pizza cutter | grasp | * | cut
  - knife | grasp | * | cut
  say: |
    The pizza needs slicing.
    the wheel that cuts a margherita
    What divides this flatbread into wedges?
    Get me something to split the pepperoni pie eight ways.
    I need a rolling blade for the dough.
    They delivered the pizza uncut.
    Which tool rolls through crust and cheese?
    I want this focaccia in strips.
    portion the pizza for the kids
    What does a pizzeria use to make slices?
- serves:
  - peeler | grasp | * | peel
  - knife | grasp | * | peel
  say: |
    I need to take the skin off these potatoes.
    What do I peel carrots with?
    My son won't eat apple with the skin on.
    something to pare the cucumber
    Locate the tool for skinning vegetables.
    I want thin ribbons of courgette.
    There's a sack of spuds to peel.
    Which gadget strips the outside off a parsnip?
    I'm making mash and the potatoes still have their jackets on.
    uh the thing for shaving veg
    Help me get the skin off this pear.
    Pare the squash before roasting.
- serves:
  - grater | grasp | * | grate
  say: |
    I need to shred some cheese.
    What can I zest a lemon with?
    Something for getting parmesan over the pasta.
    the metal thing with sharp holes
    Find a tool to shred carrots for coleslaw.
    The nutmeg needs grating.
    How do I turn this cheddar into flakes?
    I'm making hash browns and need the potato in shreds.
    Which utensil makes chocolate shavings?
    uh the thing you rub cheese against
    The ginger has to be finely grated.
    Get me something for the mozzarella block, I want it in bits.
- serves:
  - ladle | grasp | * | serve
  - spoon | grasp | * | serve
  say: |
    I need to dish out the soup.
    What gets the stew from the pot into bowls?
    Something deep with a long handle for the punch.
    serve the gravy with something
    Find a big scoop for broth.
    What do I use to pour batter onto the griddle?
    Time to portion out the chilli.
    Which utensil would a dinner lady serve custard with?
    I can't tip this whole pot into one bowl.
    uh the big dipper thing for soup
    Add the stock one scoop at a time.
    How do I get the mulled wine into the mugs?
- serves:
  - spatula | grasp | * | flip
  - tongs | grasp | * | flip
  say: |
    I need to flip the pancakes.
    What do I turn the burgers with?
    Something to lift a fried egg out of the pan.
    the sausages need turning and they're too hot to touch
    Locate the tool for getting cookies off the sheet.
    I want to take the corn off the grill without burning my fingers.
    Get me something to turn the bacon.
    Which utensil slides under a fish fillet?
    The omelette's stuck, I need to get under it.
    uh the flat flipper thing
    What do I pick the chicken wings out of the fryer with?
    These steaks are ready to turn.
- serves:
  - whisk | grasp | * | mix
  - stand mixer | find | * | mix
  - fork | grasp | * | mix
  say: |
    I need to beat some eggs.
    What can I whip cream with?
    The batter's lumpy.
    something to get stiff peaks
    Find a tool to froth up the mixture.
    How do I cream the butter and sugar?
    Get the wiry thing for beating.
    The sauce needs a good whipping.
    Which utensil gets air into egg whites?
    I'm making mayonnaise by hand.
    uh something to mix the pancake batter
    The gravy has lumps that need beating out.
- serves:
  - rolling pin | grasp | * | flatten
  say: |
    I need to flatten this dough.
    What do I roll out pastry with?
    The pie crust is too thick.
    wooden cylinder for baking
    Find something to get the pizza base thin.
    Something to crush biscuits and roll fondant.
    Which tool makes tortillas thin and even?
    The recipe says roll to five millimetres.
    uh the long round thing bakers push back and forth
    I'm making cut-out cookies and the dough's still a ball.
    I need sheets of marzipan.
- serves:
  - can opener | grasp | * | open
  say: |
    How do I get into this tin of beans?
    The tuna has no ring pull.
    I need to open canned tomatoes.
    something to cut the lid off a tin
    Locate the gadget for tinned food.
    The soup's sealed in metal and I can't get at it.
    What opens the dog's tinned dinner?
    The tab snapped off the sweetcorn.
    Which utensil bites round the rim of a tin?
    uh I've got tinned peaches and no way in
    I need the chickpeas out of this can.
    Get me something for the condensed milk tin.
- serves:
  - bottle opener | grasp | * | open
  - corkscrew | grasp | * | open
  say: |
    This beer isn't a twist-off.
    I need to get the cork out.
    What do I open the wine with?
    something to pop the cap
    Find the tool to uncork the merlot.
    I can't pry the top off my cider.
    Which gadget would a waiter use on a Bordeaux?
    Help me get into this lager.
    I don't want to use my teeth on this cap.
    uh the twisty thing for wine
    The Malbec needs to breathe but it's still corked.
    What levers the top off a glass cola bottle?
- serves:
  - colander | grasp | * | drain
  - strainer | grasp | * | drain
  say: |
    I need to drain the pasta.
    What can I rinse the rice in?
    Something with holes to let the water out.
    sift the flour with something
    How do I separate the peas from the water?
    Find something to catch the tea leaves.
    I want the seeds out of this sauce.
    The potatoes are boiled and need draining.
    Which item lets water through but keeps noodles?
    I want to wash the berries and let them drip.
    uh the holey bowl thing
    The stock has bits in it that need filtering out.
- serves:
  - funnel | grasp | * | pour
  say: |
    I need to get oil into a narrow bottle without spilling.
    the cone for pouring
    What helps decant this into a flask?
    The neck's too small to pour into.
    Find something to guide liquid through a tiny opening.
    I'm refilling the salt shaker and it goes everywhere.
    Which item is wide at the top and thin at the bottom?
    Help me bottle this homemade cordial neatly.
    uh something so I can pour rice into the bottle
    Transfer the liquid without dribbling down the sides.
- serves:
  - measuring cup | grasp | * | measure
  - kitchen scale | grasp | * | measure
  say: |
    I need exactly 200 millilitres of milk.
    How do I know this is 500 grams of flour?
    Something to measure ingredients.
    weigh out the sugar
    The recipe needs precise amounts.
    What can I portion the rice accurately with?
    Find something that tells me how many ounces of butter this is.
    I don't want to eyeball the stock.
    How much does this piece of dough weigh?
    The recipe wants three quarters of a pint.
    uh something with markings for amounts
    I'm counting calories and need my portion in grams.
- serves:
  - bowl | grasp | * | contain
  say: |
    What do I put my cereal in?
    I need something to mix the batter in.
    Something deep for the soup.
    Get me something to tip the popcorn into.
    a dish that won't let the milk run off
    What can I toss the salad in, container-wise?
    Find something to serve ramen in.
    I need somewhere to crack these eggs.
    Which item would hold a few scoops of ice cream?
    I'd like something round and hollow for the porridge.
    The noodles are ready, what do I eat them out of?
    uh something to hold the dip
- serves:
  - plate | grasp | * | serve
  - saucer | grasp | * | serve
  - bowl | grasp | * | serve
  say: |
    I need something to put my sandwich on.
    What do I serve dinner on?
    Something flat to eat off.
    I don't want crumbs everywhere while I eat this cake.
    get crockery for one more guest
    Find something to dish the food onto.
    The toast's ready, what shall I put it on?
    Which item would hold a slice of pizza?
    I'm not eating off the bare table.
    Lay out something for each person's dinner to go on.
    uh a dish for these biscuits
    What can I arrange the cheese and crackers on?
- serves:
  - tray | grasp | * | carry
  say: |
    I need to carry six cups at once.
    Something for breakfast in bed.
    What would a waiter bring drinks on?
    take all these dishes out in one trip
    I want to eat on my lap in front of the telly.
    Find something flat to carry the tea things.
    I haven't enough hands for all these glasses.
    Which item helps bring lunch out to the garden?
    uh something to take the coffees into the meeting on
    Grandma's eating in her room, what do I take it up on?
- serves:
  - coaster | place | * | protect
  - placemat | place | * | protect
  - saucer | place | * | protect
  say: |
    I don't want my drink to leave a ring on the table.
    Where can I set this hot mug without marking the wood?
    Something to go under my glass.
    protect the table from my plate
    What should my teacup rest on?
    My beer's dripping condensation on the desk.
    Put my cold can down without wetting the varnish.
    Which little mat is for drinks?
    uh where do I put my coffee so it won't stain
    Mum hates watermarks on the furniture.
- serves:
  - cutting board | place | * | support
  say: |
    Where should I chop the vegetables?
    I don't want to scratch the counter with the knife.
    Something to slice the bread on.
    surface for dicing onions
    Find a safe base for carving.
    What goes under the meat while I cut it?
    Put the tomatoes where I can slice them.
    Which slab is meant for knife work?
    uh the wooden thing you cut stuff on
    I need somewhere to mince herbs.
- serves:
  - baking sheet | grasp | * | bake
  - baking dish | grasp | * | bake
  say: |
    What do I put the cookies on to go in the oven?
    I need something ovenproof for the lasagne.
    Something to roast the vegetables in.
    bakeware for a casserole
    Find what I can assemble the crumble in.
    What should the chips go on while they bake?
    Which of these can hold a pasta bake at 200 degrees?
    I've made brownie batter and need something to pour it in.
    uh something flat and metal for the oven
    The fish fingers need something to lie on while they cook.
- serves:
  - pot | grasp | * | cook
  say: |
    I need something to boil pasta in.
    What can I make soup in?
    Something deep to simmer the stew.
    get a vessel for boiling potatoes
    I want to warm milk on the hob.
    Find the cookware for a big batch of chilli.
    What do I hard-boil eggs in?
    Point to something I can cook porridge in.
    I'm making stock from these bones.
    Which item would hold two litres on the stove?
    uh something to heat the beans in on the ring
    The corn on the cob needs boiling in something.
- serves:
  - pan | grasp | * | fry
  say: |
    I want to fry an egg.
    What do I sear the steak in?
    Something to make pancakes in.
    cookware for a stir-fry
    I'm doing bacon, get me what I need to cook it in.
    Find something shallow to sauté mushrooms.
    Which item goes on the burner for an omelette?
    I'd like to make a grilled cheese on the stove.
    Which one's for browning mince?
    uh the flat non-stick thing with a handle
    Crêpes tonight, get the cookware.
    The sausages need something to sizzle in.
- serves:
  - pot lid | grasp | * | cover
  say: |
    I need to cover the saucepan.
    What keeps the steam in while the rice cooks?
    The sauce is spitting all over the hob.
    cover and simmer
    Find something to put on top so it boils faster.
    The stew's losing too much liquid, put something over it.
    The popcorn will fly everywhere unless I cover it.
    Which item fits on top of the stockpot?
    uh the round glass cover with a knob
    Let the vegetables steam, covered.
- serves:
  - food container | grasp | * | store
  - jar | grasp | * | store
  - aluminium foil | grasp | * | store
  say: |
    I need to save these leftovers.
    What can I pack my lunch in?
    Something airtight for the rest of the curry.
    wrap up the sandwich with something
    I don't want the cut melon drying out.
    Find something to take this cake home in.
    What do I freeze the extra sauce in?
    I'm meal prepping and need something for the portions.
    Cover the dish with something before it goes in the fridge.
    There's half a lasagne left and I want it tomorrow.
    Which of these would keep a salad from leaking in my bag?
    uh something to put the extra rice in
- serves:
  - jar | grasp | * | store
  - canister | grasp | * | store
  - food container | grasp | * | store
  say: |
    What can I keep rice in so the moths don't get it?
    I need something to put homemade jam in.
    Something with a tight lid for coffee beans.
    the flour bag has split, get something to hold it
    Find something to pickle cucumbers in.
    The biscuits will go soft unless they're sealed in something.
    Which of these has a screw top for lentils?
    I want to decant the pasta for the pantry.
    uh something to keep the tea bags dry
    My sourdough starter needs a home.
- serves:
  - bread box | place | * | store
  say: |
    Where does the loaf go so it won't get stale?
    Put the rolls where they stay fresh.
    where do we keep the baguette
    Find the home for the sliced white.
    Show me where baked goods are stored on the counter.
    The buns will dry out on the counter.
    Which container is made for loaves?
    stash the sourdough
    I bought a fresh bloomer, put it away.
- serves:
  - knife block | place | * | store
  - drawer | place | * | store
  say: |
    Where do the sharp knives go?
    Put the cleaver somewhere safe.
    I don't want this blade lying around.
    stow the carving knife
    Where does the chef's knife live when it's not in use?
    Which thing has slots for blades?
    I've dried the paring knife, where does it belong?
    uh the wooden holder for the kitchen blades
    Keep the bread knife away from little fingers.
- serves:
  - oven mitt | grasp | * | protect
  - dish cloth | grasp | * | protect
  say: |
    The dish is too hot to touch.
    I need to get the tray out of the oven without burning myself.
    Something to protect my hands from the heat.
    ow that pan handle is scalding
    What do I hold the casserole with?
    Find something padded for grabbing hot things.
    The roast is done, how do I lift it out?
    I burned myself last time I took the bread out.
    Which of these is heatproof to wear?
    I've got to move a boiling pot to the sink.
    The plate's come out of the microwave red hot.
    Give me something so I can grab the cast iron.
- serves:
  - apron | grasp | * | protect
  say: |
    I don't want sauce on my shirt while I cook.
    What does a chef tie round their waist?
    Something to keep flour off my clothes.
    need to cover my dress while frying
    Find what I should wear for baking.
    I'm in my good clothes and about to make beetroot soup.
    Which thing do cooks wear over their front?
    uh the pinny
    The kids are icing cakes, cover their clothes.
    I'm manning the barbecue and the fat spits.
- serves:
  - refrigerator | place | * | chill
  say: |
    Keep this cold.
    Where does the milk go?
    This needs chilling.
    Put it somewhere cold.
    I don't want the meat to spoil.
    Where can I keep my lunch cool?
    The beer is warm.
    the appliance that keeps food cold
    The ice cream is melting!
    Where should the leftovers go overnight?
    I need to freeze these.
    chill the wine
    Where do perishables belong?
    Point to something that keeps things fresh.
    Which appliance stops food going off?
    The butter's going soft in this heat.
    uh where do I stick the yogurt so it stays good
    Store at four degrees.
    cold storage
    I want to make ice cubes.
    The label says keep refrigerated.
    My insulin has to stay cool.
    Where would I put frozen peas?
    The jelly needs a few hours somewhere cold to set.
    Find a place for the raw chicken until tomorrow.
    I'd like these drinks cold by tonight.
    What can I use to preserve this fish?
    Don't let the cream turn sour.
    The dough must chill for an hour.
    Where do the eggs and cheese get put away?
    store dairy at low temperature
    It'll go bad if we leave it out.
    Cool this down for me.
    I just got back with the frozen shopping.
    Show me the coldest spot in the kitchen.
    the big humming thing that's cold inside
    Where will the salad stay crisp?
    hey this juice should be kept cold
    I need this soup to last until Friday.
    Somewhere to chill the champagne, please.
    Locate the machine for cooling groceries.
    Keep it from thawing.
    Where do I put the birthday cake so the icing doesn't melt?
    These prawns can't sit at room temperature.
    Needs to stay chilled.
    What keeps my soda frosty?
    so um the ham's been out a while where should it go
    Put the ice pack back where it'll refreeze.
    Where can visitors leave food that has to be cold?
    Which thing here slows down food spoiling?
    I want to save half the batch frozen for next month.
    Get this on ice.
    Once opened, keep cool and use in three days.
    The watermelon would be nicer cold.
    Make sure the sushi stays fresh.
    I need a cold place for the baby's milk.
    Where would you store a popsicle?
    My water's lukewarm, where can I cool it?
    keep food cold
    Help me stop the strawberries going mouldy.
- serves:
  - microwave | use | * | heat
  - oven | use | * | heat
  - cooktop | use | * | heat
  - toaster oven | use | * | heat
  - air fryer | use | * | heat
  say: |
    Heat this up.
    My food's gone cold.
    Warm it up, please.
    I need to reheat my lunch.
    Where can I warm these leftovers?
    This soup is stone cold.
    the appliance that heats food
    Zap this for a minute.
    What can I use to defrost the mince?
    I want my dinner hot.
    reheat the rice
    Can you nuke this burrito?
    Point to something that warms a meal quickly.
    Which appliance would heat a ready meal?
    My coffee's gone lukewarm.
    uh where do I heat up my pasta
    The pizza from last night needs warming.
    It's still frozen in the middle.
    I don't like cold curry.
    Make this piping hot.
    Where do people warm their lunch in this office?
    I need to melt some butter.
    heat food
    Locate the machine for reheating.
    Give it thirty seconds on high.
    I've got a frozen dinner and ten minutes.
    How do I get these beans hot?
    The packet says heat before serving.
    Warm the milk a little.
    the box that pings when your food is hot
    Dad's home late and his plate is cold.
    I'd like this croissant warm.
    Find somewhere to thaw the chicken fast.
    so this stew came straight from the fridge and I wanna eat it
    Needs reheating.
    What here can make food hot?
    I want to pop some popcorn.
    Take the chill off this pie.
    The takeaway arrived cold.
    Show me where to warm up a bowl of porridge.
    Could you get my noodles steaming again?
    bring leftovers to serving temperature
    Where would I melt chocolate?
    This isn't hot enough to eat.
    I need a quick way to warm a baked potato.
    Something to heat my meal with.
    hey can we warm the gravy back up
    The lasagne has to be heated through.
    Cold chips are horrible, fix them.
    Which thing do I put my plate in to heat it?
    Let's have yesterday's casserole, hot.
    I let my supper sit too long.
    My sandwich would be better with the cheese melted.
    Where can I cook this frozen pasty?
    Two minutes at full power should do it.
    Help me warm some dumplings.
    Hot food, please, this is tepid.
    What would you use to reheat a slice of quiche?
    Defrost the bread rolls.
    I brought soup from home and want it warm.
- serves:
  - oven | use | * | bake
  - toaster oven | use | * | bake
  - air fryer | use | * | bake
  say: |
    Where do I bake the cake?
    I need to roast a chicken.
    Preheat to 180.
    the appliance for baking bread
    The cookies are ready to go in.
    What will crisp up these wedges?
    Find where the turkey cooks for three hours.
    I want to brown the top of the gratin.
    gas mark six for forty minutes
    Which appliance does a Sunday roast?
    The loaf has risen and it's time to bake.
    uh where does the frozen pizza get cooked
- serves:
  - cooktop | use | * | cook
  - oven | use | * | cook
  say: |
    Where do I put the pan to fry this?
    I need a flame under the saucepan.
    the thing with four rings for cooking
    Bring the soup to a simmer.
    Where can I boil the potatoes?
    Point to where the wok gets heated.
    I want to cook dinner, where do I do it?
    Which part of the kitchen has the flames?
    The sauce needs ten minutes on medium heat.
    uh where do I scramble these eggs
    Show me where a saucepan gets hot.
    I need to brown the onions over a high flame.
- serves:
  - kettle | use | * | boil
  say: |
    the appliance that boils water
    I need hot water for tea.
    Boil some water.
    What do I use to make instant noodles?
    Let's get a brew on.
    uh the thing that whistles when it's ready
    Find something to heat water quickly.
    My hot water bottle needs filling with boiling water.
    Which item gets water to a hundred degrees?
    I've got the teabag in, now I need the water hot.
    The cup-a-soup needs boiling water.
    Locate the thing with a spout and a heating element.
    I'd like to make a pot of tea, what heats the water?
    Get some water boiling for the couscous.
- serves:
  - coffee maker | use | * | brew
  - coffee pot | use | * | brew
  say: |
    the machine that makes espresso
    I want to brew a fresh batch of dark roast.
    Where do I put this capsule?
    Make me a cappuccino.
    What turns these grounds into a drink?
    point to the thing baristas use
    Where can I get a latte made around here?
    Brew something strong for the morning meeting.
    Which appliance drips through a filter into a jug?
    I'd like a flat white made fresh.
    uh where do people make their americanos
    I've ground the beans, what's next?
- serves:
  - toaster | use | * | toast
  - toaster oven | use | * | toast
  say: |
    I want my bread browned.
    the appliance that pops up slices
    What will crisp this bagel?
    Make some toast.
    Where do the frozen waffles go?
    thing with two slots for breakfast
    I like my crumpets hot and golden.
    Which appliance is for Pop-Tarts?
    This slice is too soft, I want it crunchy.
    uh the thing that browns bread
    Where do I put the English muffin halves?
    I've got butter and jam ready, now to brown two slices.
- serves:
  - blender | use | * | blend
  - stand mixer | use | * | blend
  say: |
    I want to make a smoothie.
    What can purée this soup?
    the machine with spinning blades for fruit
    Crush some ice for cocktails.
    I need to whizz up a milkshake.
    Find the appliance that turns chickpeas into hummus.
    blitz the vegetables for the baby
    What can knead or chop this for me electrically?
    Which appliance liquidises things?
    My protein shake needs mixing with frozen berries.
    uh the loud thing that mushes up food
    I'm making pesto and don't want to do it by hand.
- serves:
  - rice cooker | use | * | cook
  - pot | use | * | cook
  say: |
    I want the stew to cook by itself all day.
    the appliance that steams grains
    What makes fluffy basmati without watching it?
    Find the countertop thing for pulled pork, low and slow.
    set and forget the jasmine rice
    Which appliance does sushi rice perfectly?
    I'd like dinner simmering while I'm at work.
    uh the plug-in pot that keeps grains warm
    Where do I put two cups of long grain and water?
- serves:
  - range hood | turn on | * | vent
  - window | open | * | vent
  say: |
    The kitchen's filling with smoke from the pan.
    Get rid of these cooking smells.
    the thing over the stove that sucks up steam
    It reeks of fried fish in here.
    I'm about to sear steak and need ventilation.
    What extracts the fumes while I cook?
    I burnt the onions and the air's thick.
    Which thing pulls steam away from the pots?
    uh it's getting really smoky by the cooker
    Clear the frying fumes before the alarm goes off.
- serves:
  - faucet | turn on | * | fill
  - water dispenser | use | * | fill
  say: |
    Where can I refill my bottle?
    I need to fill the kettle.
    Where does the water come out?
    fill this glass up
    Find me running water.
    The pasta pot needs two litres in it.
    Where do people top up their flasks here?
    I have to rinse these grapes.
    Which fixture gives water?
    The ice tray needs filling.
    uh I need some water for this jug
    Run some cold water for the potatoes.
- serves:
  - vending machine | find | * | buy
  say: |
    Where can I buy a snack with these coins?
    the machine that sells drinks
    The canteen's shut, where can I pay for a bite?
    somewhere to purchase a soda in this hallway
    Which thing drops crisps when you put money in?
    I've got change and want to buy a cola.
    Is there anything here that takes a card and gives out chocolate?
    uh the coin-operated snack thing
    Point to where I could purchase a drink without a cashier.
