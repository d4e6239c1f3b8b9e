# Written by a model: comfort, furniture, belongings and leisure needs that do not name their target.
needs:
- serves: [chair | sit | * | sit, sofa | sit | * | sit, armchair | sit | * | sit, office chair | sit | * | sit, bench | sit | * | sit, stool | sit | * | sit, ottoman | sit | * | sit]
  say: |
    I need to sit.
    Somewhere to sit.
    Where can I sit?
    sit down
    My feet are killing me.
    I've been standing all day.
    Let me take the weight off.
    What can I sit on?
    Point to something for sitting.
    Is there anywhere to perch?
    Grandma can't stand for long.
    Our guest is still on his feet.
    I need a sit-down.
    uh can I sit somewhere
    Show me where to park myself.
    My knees are about to give way.
    I'd rather not eat standing up.
    Where should the visitor wait?
    Which item here would take my weight if I sat?
    find place to sit
    I have to get off my feet for a minute.
    I'm a bit wobbly and had better not stay standing.
    Let me sit while I tie my laces.
    She's eight months pregnant and shouldn't be standing.
    Anywhere I can plonk myself?
    I don't want to sit on the floor.
    Time to take a load off.
    I'd like to rest my legs.
    After that walk I just need to be seated.
    Locate furniture for sitting.
    so like where do I sit
    My back aches from standing.
    Can I sit?
    I'm out of breath, let me sit a moment.
    Help me find a spot to sit and read.
    We need room for one more person to sit.
    Where do I put my bottom?
    I would like to be seated, please.
    You'd better sit down for this news.
    I can't stay upright on these heels any longer.
    The doctor told me to keep off this ankle.
    What do people sit on here?
    Sitting would be nice.
    I need a breather.
    Let's sit and chat.
    man my legs are like jelly
    Guide the gentleman to somewhere he can sit.
    I'm tired of standing.
    A place to rest for five minutes.
    I want to sit by the window.
- serves: [sofa | sit | * | rest, armchair | sit | * | rest, bed | lie | * | rest]
  say: |
    I want to relax.
    Somewhere comfy, please.
    I need to unwind.
    Where can I lounge?
    I just want to flop.
    Show me something soft to sink into.
    gonna veg out for a bit
    I'd like to curl up somewhere cosy.
    What a day; I need to kick back.
    Where can we snuggle up for the film?
    I want to rest.
    Time to chill.
- serves: [bed | lie | * | sleep, sofa | lie | * | sleep]
  say: |
    I want to sleep.
    I need a nap.
    I'm tired.
    Where can I lie down?
    Somewhere to sleep.
    sleep
    I'm exhausted.
    I can't keep my eyes open.
    Time to hit the hay.
    I'm going to turn in.
    I need to lie down.
    What can I sleep on?
    Point to where a person would spend the night.
    I'm shattered.
    I could do with forty winks.
    ugh so tired I just wanna crash
    It's way past midnight and I'm done.
    I keep yawning.
    Where does our overnight guest sleep?
    The jet lag is catching up with me.
    I feel dizzy and should lie flat.
    Let me stretch out for an hour.
    Which furniture is for sleeping?
    find place to lie down
    I'm ready to call it a night.
    I need some shut-eye.
    I was up all night with the baby.
    A little snooze would be lovely.
    I'm nodding off.
    Take me somewhere I can doze.
    My back will only stop hurting if I get horizontal.
    Siesta time.
    I'm knackered.
    um where can I like pass out for a while
    The doctor says I have to lie still and rest.
    I'd like an early night.
    I'm about to fall asleep standing up.
    Where do I get my eight hours?
    Just off a night shift and dead on my feet.
    I want to catch some z's.
    I'm so drowsy.
    Show me a spot for a lie-down.
    He's fallen asleep in my arms; where can I lay him?
    I need to sleep this headache off.
    Nap time.
    I'm worn out and want to close my eyes.
    Is there anywhere to kip?
    I wish to retire for the evening.
    Let me get under the covers and drift off.
- serves: [pillow | grasp | * | support]
  say: |
    I need something under my head.
    My neck is stiff lying like this.
    Something soft for my lower back.
    This seat is too hard.
    What can I prop myself up with in bed?
    need something squishy to kneel on
    I have to keep my sprained ankle raised on something soft.
    Where can I rest my head?
    The guest has a duvet but nothing for her head.
    get head support
    I'd like to sit up in bed with something behind me.
    Something fluffy to sleep on.
- serves: [ottoman | find | * | support, stool | find | * | support]
  say: |
    I want to put my feet up.
    Something to rest my legs on.
    My feet dangle from this armchair.
    What goes in front of the chair for your heels?
    ankles are swollen gotta elevate them
    A footrest would be nice.
    Where can I prop my cast while I sit?
    locate leg rest
    My legs need raising after that shift.
    What can I stick my heels on while I read?
    The little padded thing for feet.
    I'd like to stretch my legs out on something.
- serves: [crib | find | * | sleep]
  say: |
    The baby needs a nap.
    Where does the newborn sleep?
    She's dropped off, where can I lay her so she can't roll out?
    Somewhere safe for an infant overnight.
    time to put the little one down
    The tiny sleeping place with bars.
    go to infant sleeping area
    Where do I hang the baby's mobile?
- serves: [high chair | find | * | sit]
  say: |
    Where does the baby sit for dinner?
    The toddler can't reach the table.
    Somewhere to strap him in while I feed him.
    It's time for her purée; where do I put her?
    need a spot for a one year old at lunch
    The tall seat with a tray.
    seat infant for meal
    What keeps a baby upright at mealtimes?
- serves: [wheelchair | find | * | move]
  say: |
    He can't walk and has to get to the ward.
    Something to push Grandma around in.
    I can't put any weight on either leg.
    How do we move the patient while she's seated?
    dad won't manage the distance on foot
    The seat with big wheels.
    locate seated mobility aid
    I need to be wheeled to the car.
- serves: [walking stick | grasp | * | support]
  say: |
    I'm unsteady on my feet.
    Something to lean on while I walk.
    My hip is bad today and I have to get to the shop.
    What helps Grandpa keep his balance?
    twisted my ankle and I'm hobbling
    I need support for the hike.
    fetch walking aid
    I daren't cross the room unaided.
    My knee gives way on the steps.
    Something to take the weight off my bad leg.
    Nan wants a stroll but needs her prop.
    What do I use to get about with this cast?
- serves: [stroller | find | * | carry]
  say: |
    I want to take the baby for a walk.
    The toddler's too heavy to carry to the park.
    What can I wheel the twins in?
    She only naps when she's being pushed along.
    heading out with the little one need her wheels
    Something to transport an infant on the pavement.
    get baby transport
    He'll never walk all round the zoo at his age.
- serves: [television | find | * | watch, laptop | find | screen | watch, ipad tablet | find | * | watch, monitor | find | * | watch]
  say: |
    I want to watch something.
    Let's watch a movie.
    My show is on.
    I'd like to see the news.
    The match is about to start.
    What can I watch a film on?
    Something to watch.
    Movie night!
    The kids want cartoons.
    I feel like binge-watching a series.
    Where can I see the game?
    watch a programme
    Point to the thing that shows broadcasts.
    um I wanna watch Netflix
    Time for my soap opera.
    I'd like to catch the weather forecast.
    Which item here plays moving pictures?
    There's a documentary on at nine.
    Let's see what's on tonight.
    I don't want to miss the season finale.
    Where do I look to watch the tennis?
    I fancy a comedy.
    Grandad wants his quiz show.
    locate device for viewing video
    I'm going to zone out in front of some reality rubbish.
    We've got popcorn, now where do we watch?
    I want to stream something.
    The president's speech is being shown live.
    hey the playoffs are on
    Show me where the evening bulletin comes on.
    What does the family stare at from the couch?
    I'd like to watch the next episode.
    Can we see a film?
    I want to follow the cooking programme.
    Kick-off is in two minutes.
    Something to watch YouTube on.
    Let me watch the highlights.
    I'm bored, I'll watch whatever's on.
    The big rectangle that shows the channels.
    Where would this DVD's picture appear?
    I'm in the mood for a horror flick.
    so is there anywhere to watch the race
    The awards ceremony is airing now.
    I'd like to view our holiday videos.
    Screen time.
    She wants to see Peppa Pig.
    I need to catch up on last night's drama.
    Let's put a western on.
    Find me a way to see the World Cup.
    I want some visual entertainment.
- serves: [remote control | grasp | * | control]
  say: |
    I want to change the channel.
    The TV is too loud.
    What's on the other side?
    I need to pause the film.
    Something to switch the telly off without getting up.
    I can't hear the dialogue, it needs to be louder.
    ugh adverts let me mute them
    The thing that controls the television.
    I'd like to put the subtitles on.
    This programme is boring; let me flick through.
    Pass the clicker.
    I want to rewind that bit.
    switch TV input
    Which device works the set from the sofa?
- serves: [game controller | grasp | * | play, game console | turn on | * | play]
  say: |
    I want to play video games.
    Let's have a round of Mario Kart.
    What do I steer my character with?
    Player two wants to join.
    time for some gaming
    I'd like to beat that boss tonight.
    Something to play FIFA with.
    The kids have earned an hour of Minecraft on the TV.
    I need to get back to my saved game.
    Which thing here is for gamers?
- serves: [clock | find | * | tell, watch | find | * | tell, phone | find | * | tell]
  say: |
    What time is it?
    I need to know the time.
    Am I late?
    Something that tells the time.
    How long until noon?
    I've lost track of the hour.
    uh is it five yet
    Point to the thing with hands and numbers.
    I need to wake up at six.
    Where can I check how many minutes are left?
    I want to time these eggs.
    locate timepiece
    I mustn't oversleep tomorrow.
- serves: [dining table | place | * | support, desk | place | * | support, countertop | place | * | support, coffee table | place | * | support, side table | place | * | support, shelf | place | * | support, workbench | place | * | support, tv stand | place | * | support]
  say: |
    Where can I put this down?
    I need to set this down.
    Somewhere to put this.
    My hands are full.
    Put it down somewhere.
    Find a free surface.
    This is getting heavy, where can it go?
    Where should I leave my cup?
    I need a flat spot.
    set down
    Is there room for this anywhere?
    Point to a place to rest the tray.
    uh where do I put this
    I can't hold these plates much longer.
    Show me a clear space for the groceries.
    What can I set my laptop on?
    Anywhere to leave this parcel that isn't the floor?
    I want to put my drink down.
    Which furniture can hold this vase?
    find placement area
    Let me offload these books.
    My arms are aching from this box.
    Where can the pizza go?
    Just set it anywhere stable.
    I need somewhere to lay my papers for a second.
    Leave it wherever there's space.
    so I've got this bowl and nowhere to put it
    Locate a horizontal surface.
    I have to free up my hands.
    Where would you stand a lamp?
    A spot for my keys, please.
    I'm about to drop all this.
    Where do I dump the mail?
    Pop it down on something.
    I need an empty patch to unpack on.
    What's a safe place to rest this camera?
    Is there a level place for the cake?
    release held object onto support
    I'm done with this glass, where can I leave it?
    Give me somewhere to park this.
    Where could this plant stand?
    Find room for one more dish.
    I'd like to lay this down gently.
    Something to put things on.
    Where does this go for now?
    ok um just need to plonk this somewhere
    I can't carry it around all day.
    Show the delivery man where he can set it.
    Any uncluttered surface will do.
    Where can I rest my phone while I wash up?
- serves: [side table | place | * | support, coffee table | place | * | support]
  say: |
    Where can I keep my water within reach of the bed?
    I want my tea near the sofa.
    Somewhere to leave my glasses overnight.
    What can I put the snacks on while we watch?
    need a spot for my book next to the armchair
    The low thing in the lounge that magazines go on.
    Where should the alarm clock stand?
    I don't want to get up from the couch to set this down.
    Somewhere by the pillow for my phone.
    Where can the remote and my mug go while I lounge?
    A small surface at arm's length from the couch.
    Where do the coasters belong?
- serves: [dining table | find | * | eat]
  say: |
    Where do we eat?
    Dinner's ready, where shall I serve it?
    Somewhere the whole family can gather for a meal.
    I have to lay six places.
    where do the plates and forks get set out
    The furniture we have breakfast at.
    go to eating area
    Where should the guests go for supper?
    Lunch is served; where do we gather?
    Where does the roast go when it's carved?
    We need somewhere to have our meal together.
    Show me where to set out breakfast.
- serves: [tv stand | place | * | support]
  say: |
    What should the new television sit on?
    Somewhere to put the console under the screen.
    Where does the soundbar go?
    The low unit that holds the media gear.
    need a place for the dvd player
    The flat-screen can't stay on the floor.
    Where do I set the cable box?
    find media furniture
- serves: [lamp | turn on | * | light, light switch | turn on | * | light, ceiling light | turn on | * | light, flashlight | grasp | * | light, lantern | grasp | * | light]
  say: |
    It's dark.
    It's too dark in here.
    I can't see a thing.
    I need more light.
    Brighten the room.
    It's getting dim.
    Let there be light.
    Something to light the place up.
    It's too gloomy to read.
    What can I use to see in here?
    illuminate area
    The sun's gone down and I'm squinting.
    Why are we sitting in the dark?
    um it's like pitch black
    I keep bumping into furniture.
    Point to something that gives off light.
    Could we have it a bit brighter?
    My desk is in shadow.
    I can barely make out the page.
    Which item here illuminates?
    The kid's afraid of the dark.
    I need better lighting for this sewing.
    This corner is so murky.
    Make it bright.
    It's like a cave in here.
    I'm straining my eyes in this gloom.
    Locate a source of illumination.
    Night's falling; do something about it.
    I can't see what I'm chopping, it's so dim.
    More brightness, please.
    so dark I can't find my slippers
    How do I make this room less dark?
    Shed some light on this.
    My face is too dark on the video call.
    I'd like a glow to read by.
    The hallway's black and I don't want to trip.
    What chases the darkness away?
    It's dingy in here.
    increase room brightness
    I've just come in and it's all dark.
    We can't see our cards any more now it's dusk.
    Help, no light.
    I want to see what I'm doing.
    The room is poorly lit.
    Anything that shines?
    hey can we not be in the dark
    It's so overcast that it feels like evening indoors.
    I need it lit.
    Too dark to work.
    I woke up and can't see my hand in front of my face.
- serves: [light switch | turn off | * | darken, lamp | turn off | * | darken, ceiling light | turn off | * | darken]
  say: |
    It's too bright in here.
    Make it dark.
    I can't sleep with the room lit up.
    We want darkness for the film.
    kill the glare from overhead
    We're leaving, so don't waste electricity on lighting.
    The brightness is giving me a migraine.
    darken room
    The birthday cake's coming, make it dim.
    How do I get it pitch black for bedtime?
    Lights out.
    I'm going to sleep, so make the room dark.
- serves: [flashlight | grasp | * | light, lantern | grasp | * | light, candle | grasp | * | light]
  say: |
    The power's gone out.
    I need a light I can carry.
    We're in a blackout.
    Something to see by on the way to the shed tonight.
    I have to find the fuse box in the dark.
    no electricity and it's pitch black
    What can light up the tent?
    The cellar has no wiring and I need to look around.
    get portable illumination
    The storm knocked out all the lights.
    I dropped an earring behind the sofa and it's black back there.
    Something to shine into the attic.
- serves: [light bulb | grasp | * | light]
  say: |
    The lamp has blown.
    Something to screw into the empty fitting.
    The hall fixture keeps flickering and needs a new one.
    What do I replace when the filament goes?
    need a sixty watt
    The glass part of a lamp that glows.
    fetch replacement LED
    The new lampshade's up but there's nothing in it to shine.
    One of the spots in the kitchen has burnt out.
    I flick the switch and that fitting stays dead.
    Something with a bayonet cap for the porch.
    I'd like a warmer-toned one in the reading lamp.
- serves: [candle | grasp | * | light]
  say: |
    I want a romantic glow at dinner.
    Something with a wick.
    The birthday cake needs something to blow out.
    I'd like a little flickering flame by the bath.
    something scented to burn
    What's made of wax and gives light?
    We're holding a vigil tonight.
    Set a soft, flame-lit mood.
    Something to put in the pumpkin.
    The holder on the mantel is empty.
    I have matches, what can I light?
    a little flame for the table would be nice
- serves: [lighter | grasp | * | ignite, matches | grasp | * | ignite]
  say: |
    I need to light the candles.
    Something to start a fire.
    The gas ring won't spark.
    What can I get the barbecue going with?
    need a flame
    The kindling is laid and ready.
    I want to burn some incense.
    ignite stove
    The pilot's gone out and needs relighting.
    How do I get the campfire going?
    What makes a spark?
    The sparklers need lighting.
- serves: [blanket | grasp | * | warm, sweater | grasp | * | warm, jacket | grasp | * | warm, heater | turn on | * | warm, scarf | grasp | * | warm]
  say: |
    I'm cold.
    I'm freezing.
    Brrr.
    Something to keep me warm.
    I can't stop shivering.
    I've got goosebumps.
    I need to warm up.
    it's kinda chilly and I'm only in a t-shirt
    My teeth are chattering.
    Grandma feels the cold.
    What can I wrap up in?
    I'm chilled to the bone.
    I want to be snug and toasty.
    Point to something warm.
- serves: [heater | turn on | * | warm, radiator | turn on | * | warm, thermostat | use | * | warm, fireplace | use | * | warm]
  say: |
    This room is freezing.
    Warm the place up.
    I can see my breath indoors.
    What heats the house?
    It's like an icebox in here.
    can we get some heat going
    The office is too cold to work in.
    raise room temperature
    Take the chill off before the guests come.
    Where can I thaw my hands?
    It's only twelve degrees inside.
    The pipes will freeze if it stays this cold in the house.
- serves: [blanket | grasp | * | cover]
  say: |
    I need something to cover up with on the couch.
    He's dozed off; put something over him.
    The sheet alone isn't enough tonight.
    What can I spread over my knees?
    wanna snuggle under something
    Tuck me in.
    The guest bed has no covers.
    Something to lay on the grass for a picnic.
    My legs are cold while I watch TV.
    Another layer for the bed, please.
    Something fleecy to throw over the baby.
    The kids want a roof for their sofa fort.
- serves: [fan | turn on | * | cool, air conditioner | turn on | * | cool, window | open | * | cool]
  say: |
    I'm hot.
    It's boiling in here.
    I need to cool down.
    I'm sweating buckets.
    Something to make a breeze.
    This heat is unbearable.
    ugh it's like a sauna
    Cool the room.
    What can I use to beat the heatwave?
    It's too warm to sleep.
    lower room temperature
    I'm melting.
    Get some air moving.
- serves: [window | open | * | ventilate, door | open | * | ventilate, air purifier | turn on | * | ventilate, fan | turn on | * | ventilate]
  say: |
    I need fresh air.
    It's stuffy in here.
    Let's air the room.
    The paint fumes are getting to me.
    I burnt the toast and it's all smoky.
    kinda stale in here isn't it
    Let some of that spring air in.
    ventilate room
    It smells musty.
    What can I open to get a through-draught?
    It's hard to breathe with everything shut.
    The cooking smells need to get out.
- serves: [window | close | * | shut, door | close | * | shut]
  say: |
    There's a draught.
    The rain is blowing in.
    It's so noisy outside.
    Keep the mosquitoes out.
    we're letting all the heat escape
    The wind keeps scattering my papers.
    Don't let the cat get out.
    Shut out that traffic.
    I can feel cold air pouring in from outdoors.
    seal room
    Something's been left open and it's chilly.
    The smoke from next door is drifting in.
- serves: [curtain | close | * | cover, blinds | close | * | cover]
  say: |
    The sun's in my eyes at my desk.
    The neighbours can see right in.
    There's glare from the window on my screen.
    Block out the daylight.
    the streetlamp keeps me awake
    What covers the window?
    I want to nap and it's sunny out.
    People on the pavement are staring at us.
    shade room
    It's evening and we're lit up like a shop display.
    The morning light wakes me too early.
    The afternoon sun is baking the room.
- serves: [curtain | open | * | uncover, blinds | open | * | uncover]
  say: |
    Let the sunshine in.
    It's morning, let's have some daylight.
    I want to see the view but the window's covered.
    The plants need natural light.
    is it snowing I can't see out
    What do I draw back to look outside?
    uncover window
    It's a lovely day and we're shut in the gloom.
- serves: [door | close | * | shut, curtain | close | * | cover, blinds | close | * | cover]
  say: |
    I need some privacy.
    I'm about to get changed.
    I don't want anyone looking in.
    This conversation is confidential.
    can I not be on display to everyone
    I'd like to be undisturbed.
    Keep prying eyes out.
    make room private
    Everyone walking past can see me.
    I have a personal call to make and people can overhear.
    I'm undressing, nobody should see.
    Let's keep this meeting to ourselves.
- serves: [door | open | * | exit, gate | open | * | exit]
  say: |
    I want to leave.
    How do I get out of here?
    Where's the exit?
    Let me out.
    Someone's knocking.
    I need to go to the next room.
    uh which way out
    The dog wants to go outside.
    Let the visitors in.
    exit room
    I'm heading home now.
    We have to evacuate.
    Show me the way in.
- serves: [stairs | find | * | climb]
  say: |
    I need to get to the next floor.
    The lift is out of order.
    How do I go down to the basement?
    Which way up to the bedrooms?
    gotta get to level two on foot
    What takes me to the upper storey?
    go up one floor
    Where's the way down to the lobby?
- serves: [keys | grasp | * | unlock]
  say: |
    I need to unlock the door.
    I'm locked out.
    What opens this padlock?
    I can't start the car without them.
    gotta lock up before we go
    Something to get into the mailbox.
    The jangly things on a ring.
    The cabinet is locked.
    I'll need to let myself back in later.
    get item for unlocking
    The deadbolt's on and I need to get in.
    What goes in the ignition?
- serves: [padlock | grasp | * | lock, chain | grasp | * | lock]
  say: |
    I don't want my bike stolen.
    Something to secure the shed.
    What keeps people out of my gym locker?
    The gate must stay shut overnight against intruders.
    need to make this toolbox thief proof
    The thing with a shackle and a combination.
    secure hasp
    Nobody should be able to open my luggage.
    Something to put on the storage unit.
    The garden gate needs locking.
    How do I stop the kids getting in the chemical cupboard?
    I'm leaving the trailer out overnight and want it safe.
- serves: [wallet | grasp | * | pay, credit card | grasp | * | pay, coins | grasp | * | pay, handbag | grasp | * | pay]
  say: |
    I need to pay.
    The pizza guy is waiting to be paid.
    What can I buy this with?
    The bill has come.
    I want to leave a tip.
    uh I owe you ten quid
    Something to pay with.
    I'm at the checkout.
    The parking meter needs feeding.
    It's my round.
    get means of payment
    The window cleaner wants his twenty dollars.
- serves: [glasses | grasp | * | see, magnifying glass | grasp | * | see]
  say: |
    I can't read this small print.
    Everything's blurry.
    Something to help me see better.
    The letters are too tiny.
    My eyesight isn't what it was.
    can't make out the dosage on this label
    What will bring the page into focus?
    I'm holding the menu at arm's length.
    I want a closer look at this stamp.
    get vision aid
    I took my contacts out and now I'm half blind.
    The serial number is minuscule.
- serves: [binoculars | grasp | * | see]
  say: |
    I want to see that bird up close.
    What's that ship on the horizon?
    Something for looking at distant things.
    Our seats are miles from the stage.
    there's a deer way across the field
    We're going birdwatching.
    view far target
    What brings faraway things nearer?
    I'd like to watch the racehorses on the far bend.
    The thing with two eyepieces.
    I can't make out the sign on that hill.
    wanna spot seals from the cliff
- serves: [sunglasses | grasp | * | shade, hat | grasp | * | shade]
  say: |
    It's dazzling outside.
    Something to shade my eyes on the beach.
    I'll be squinting the whole drive.
    What can I wear against the glare?
    super sunny out and I'm going for a walk
    The snow is blinding.
    I want the sun off my face while I garden.
    get wearable sun shade
    The light off the water hurts my eyes.
    Something to wear on a bright day.
    I'm off to sit in the midday sun.
    My eyes need UV protection.
- serves: [glasses case | find | * | store]
  say: |
    I don't want my specs scratched.
    Where do my sunglasses go when I'm not wearing them?
    Something to stop my frames being crushed in my bag.
    What protects my lenses overnight?
    need to put my readers away safe
    The little clamshell for spectacles.
    stow eyewear
    Where's the lens cloth usually kept?
- serves: [mirror | find | * | reflect]
  say: |
    How do I look?
    I want to check my hair.
    Is there something in my teeth?
    Where can I see myself?
    need to see if this outfit works
    The thing that shows your reflection.
    I have to look at my face to do my eyeliner.
    Is my tie straight?
    Have I got sauce on my chin?
    I need to see what I'm shaving.
    Does this hat suit me? Let me see.
    Where can I put my contacts in and watch what I'm doing?
- serves: [umbrella | grasp | * | shelter, jacket | grasp | * | shelter]
  say: |
    It's raining.
    I don't want to get wet.
    It's pouring and I have to go out.
    Something to keep the rain off.
    Looks like showers later.
    ugh it's chucking it down
    What will keep me dry on the way to the bus?
    The forecast says drizzle all day.
    I'll be soaked by the time I reach the car.
    get rain protection
    Those clouds look ominous and I'm walking home.
    Something to hold over my head in a downpour.
- serves: [jacket | grasp | * | wear, sweater | grasp | * | wear, scarf | grasp | * | wear, hat | grasp | * | wear, gloves | grasp | * | wear]
  say: |
    I'm going out and it's snowing.
    Something warm to wear.
    I need another layer.
    It's minus five outside.
    What should I put on for a winter walk?
    gotta bundle the kids up
    There's a bitter wind out there.
    get outerwear
    I'm underdressed for this frost.
    I'll freeze at the bus stop dressed like this.
    Something to throw on before I take the bins out.
    It gets nippy in the evenings, I should take a layer.
- serves: [gloves | grasp | * | wear]
  say: |
    My hands are cold.
    My fingers are going numb.
    Something to wear for a snowball fight.
    I don't want blisters from digging.
    what'll keep the thorns off my hands
    The steering wheel is icy to hold.
    get hand covering
    They come in pairs and have five fingers.
    I have to scrape ice off the windscreen and my fingers hurt.
    Something to pull on before handling rough timber.
    My knuckles are chapped from the wind.
    What keeps fingers warm?
- serves: [scarf | grasp | * | wear, hat | grasp | * | wear]
  say: |
    My ears are freezing.
    The wind's going down my neck.
    Something woolly to wrap round my face.
    I need to cover my head.
    bad hair day gotta hide it
    What keeps the cold off above the shoulders?
    The snowman needs dressing.
    My bald patch is getting chilly.
- serves: [socks | grasp | * | wear, slippers | grasp | * | wear]
  say: |
    My feet are cold.
    The tiles are icy and I'm barefoot.
    Something cosy for my toes.
    What can I pad around the house in?
    toes are like ice cubes
    I want something soft on my feet indoors.
    get indoor foot covering
    I've just got out of bed and the floor's chilly.
    These boots rub on bare skin.
    Something to go on before my shoes.
    I'm home and want comfy feet.
    The floorboards are freezing underfoot.
- serves: [shoes | grasp | * | wear, boots | grasp | * | wear]
  say: |
    I can't go out barefoot.
    Something for my feet, I'm off for a walk.
    It's muddy on the trail.
    There's broken glass on the floor and I'm in my socks.
    going for a jog what do I lace up
    What do I wear to splash in puddles?
    We're leaving, get your feet ready.
    The things with soles and laces.
    The pavement's too hot for bare soles.
    I need something sturdy on my feet for the hike.
    get footwear for outside
    The snow's ankle deep and I've only got socks on.
- serves: [shirt | grasp | * | wear, trousers | grasp | * | wear, dress | grasp | * | wear, sweater | grasp | * | wear]
  say: |
    I need to get dressed.
    Something to wear.
    I spilled coffee all down myself and have to change.
    I can't go to work in pyjamas.
    just out of the shower and I've got nothing on
    What can I put on for the party?
    I'm soaked through and want a dry outfit.
    fetch garment
    Pick me out an outfit for tomorrow.
    The doorbell's going and I'm in a towel.
    I want a fresh top.
    Something smart to change into.
- serves: [belt | grasp | * | wear]
  say: |
    My trousers keep falling down.
    These jeans are loose at the waist.
    The leather strap with a buckle.
    What goes through these loops?
    lost weight and my pants are sagging
    Something to cinch this dress.
    Help me hold my shorts up.
- serves: [tie | grasp | * | wear, jewellery | grasp | * | wear]
  say: |
    I need an accessory to look smart.
    Something to go round my neck for the wedding.
    This outfit wants a finishing touch.
    The dinner is formal and my collar looks bare.
    wanna dress this up a bit for the gala
    What can I add to look elegant?
    get formal accessory
- serves: [jewellery | grasp | * | wear]
  say: |
    I want to wear something sparkly.
    I'm going to propose tonight.
    Something gold for my wrist.
    Where's the bling?
    my ears look bare with this hairdo
    The precious things Grandma left me to wear.
    I'd like a bit of silver on my finger.
- serves: [coat hook | place | * | hang, coat rack | place | * | hang, clothes hanger | place | * | hang, wardrobe | open | * | hang]
  say: |
    Where can I hang my coat?
    I need somewhere for this wet jacket.
    Where do the guests' hats go?
    Something to hang this on.
    don't wanna just chuck my blazer on a chair
    This shirt will crease unless it's hung up.
    Where does my scarf go when I come in?
    hang garment
    Is there a peg for my bag?
    This dress shouldn't lie in a heap.
    Where do I leave my raincoat to drip?
    Take the visitor's overcoat and find it a place.
- serves: [wardrobe | open | * | store, chest of drawers | open | * | store]
  say: |
    Where do my clothes go?
    The laundry's folded and needs putting away.
    Where would I find a clean shirt?
    I want to unpack my suitcase into something.
    where do the socks and undies live
    The furniture that holds outfits.
    Somewhere to keep the winter jumpers.
    store clothing
    Where are the pyjamas kept?
    These ironed shirts need putting away.
    I want to look through what I've got to wear.
    Where do the spare T-shirts belong?
- serves: [cabinet | open | * | store, drawer | open | * | store, storage box | place | * | store, shelf | place | * | store, cardboard box | place | * | store, basket | place | * | store]
  say: |
    I need to put this away.
    Where can I store these?
    Somewhere to stash the clutter.
    Guests are coming, hide this stuff.
    What can I keep odds and ends in?
    all this junk needs a home
    I want these out of sight.
    stow items
    The toys are all over the floor and need to go somewhere.
    I won't need these till next year.
    Show me some storage space.
- serves: [bookcase | place | * | store, shelf | place | * | store]
  say: |
    Where do the books go?
    I've finished this novel and want to put it back.
    Somewhere to line up my paperbacks.
    Where does the dictionary belong?
    got a pile of textbooks with no home
    The furniture for a home library.
    reshelve volume
    Where should my photo albums stand?
    Where would I find the encyclopedias?
    These cookbooks need putting back.
    Somewhere to display my comics collection.
    The atlas has been left out; where does it live?
- serves: [locker | open | * | store, drawer | open | * | store]
  say: |
    Where can I leave my valuables while I swim?
    I need somewhere secure for my bag during my shift.
    A place to lock my things away.
    Where do students keep their stuff between classes?
    gotta stash my phone before going on the factory floor
    Somewhere my passport won't be seen.
    secure personal belongings
- serves: [shopping bag | grasp | * | carry, backpack | grasp | * | carry, basket | grasp | * | carry, duffel bag | grasp | * | carry, handbag | grasp | * | carry]
  say: |
    I need something to carry all this in.
    I'm off to get groceries.
    My pockets are full.
    What can I take my books to school in?
    too many bits to hold in my hands on the bus
    Something for my gym kit.
    How will I get the shopping home?
    get carrier
    I want to bring lunch and a jumper on the hike.
    Which item has straps and holds my things?
    I'm going to the market and need to bring things back.
    Something to sling over my shoulder with my stuff in.
- serves: [suitcase | grasp | * | pack, duffel bag | grasp | * | pack, backpack | grasp | * | pack]
  say: |
    I need to pack for my trip.
    What do I put a week's clothes in?
    The taxi to the airport is here and my things are upstairs.
    Something to check in at the flight desk.
    going away for the weekend gotta pack
    The thing with wheels you drag through the terminal.
    Help me get my holiday clothes ready to travel.
    fetch travel container
    We fly tomorrow and my clothes are still on the bed.
    Something big enough for a fortnight abroad.
    I'm staying over at a friend's and need to bring my things.
    What goes in the overhead locker?
- serves: [briefcase | grasp | * | carry, backpack | grasp | * | carry]
  say: |
    I have to take these contracts to the client.
    Something professional to carry my laptop in.
    What does a lawyer bring papers to court in?
    I'm off to the office and need my work things.
    need to get these files to the meeting uncreased
    Something for commuting with documents.
    get document carrier
- serves: [cardboard box | grasp | * | pack, storage box | grasp | * | pack]
  say: |
    We're moving house and the books need packing.
    Something to ship this in.
    I have to send these shoes back.
    What can I put the charity donations in?
    clearing out my desk need something to fill
    The decorations need packing up for the attic.
    get packing container
- serves: [electric iron | grasp | * | smooth, ironing board | find | * | smooth]
  say: |
    My shirt is all creased.
    I need to press these trousers.
    What gets wrinkles out?
    I can't go to the interview this crumpled.
    this blouse looks slept in
    The tablecloth has fold lines.
    smooth garment
- serves: [sewing needle | grasp | * | sew, sewing machine | use | * | sew]
  say: |
    A button's come off.
    I've ripped my trousers.
    This hem needs taking up.
    Something to stitch with.
    there's a hole in my sock I wanna darn
    The teddy's seam has split.
    mend fabric
    I want to put a patch on my jacket.
- serves: [ball of yarn | grasp | * | knit]
  say: |
    I feel like knitting.
    I've got my crochet hook but nothing to work with.
    I want to make a scarf myself.
    Something woolly to make pompoms from.
    ran out halfway through the sleeve
    What does the kitten love to unravel?
    fetch knitting material
- serves: [dog leash | grasp | * | lead]
  say: |
    Time to walk the dog.
    The puppy mustn't run into the road.
    What do I clip to his collar?
    Walkies!
    rex is whining by the door and I'm taking him round the block
    Pets have to be restrained in this park.
    get pet tether
- serves: [cigarettes | grasp | * | smoke]
  say: |
    I need a smoke.
    I'm craving nicotine.
    I have a lighter but nothing to puff on.
    Time for my tobacco break.
    popping out for a drag where's my pack
    What does a smoker reach for?
- serves: [ashtray | place | * | hold]
  say: |
    Where do I stub this out?
    The ash is about to drop on the carpet.
    Somewhere for my cigarette butt.
    What can I rest my cigar in?
    need something to flick this into
    Where do smokers put their ends?
- serves: [toy | grasp | * | play, toy ball | grasp | * | play]
  say: |
    The kids are bored.
    Something to play with.
    What will keep a toddler busy?
    My nephew needs entertaining.
    playtime
    Find something fun for a five-year-old.
    the little one's fussing give her something to fiddle with
    Which item here is for children to play with?
    He wants to play make-believe.
    The twins need something to do.
    What would a preschooler enjoy?
    I need to distract him for ten minutes.
- serves: [teddy bear | grasp | * | cuddle, doll | grasp | * | cuddle]
  say: |
    She wants something to cuddle.
    He won't sleep without his furry friend.
    Something to comfort a crying child.
    Who's coming to the pretend tea party?
    need something huggable
    My daughter wants to play mummies and babies.
    fetch comfort object
- serves: [playing cards | grasp | * | play, board game | grasp | * | play, dice | grasp | * | play]
  say: |
    It's family game night.
    Let's play something round the table.
    Anyone for poker?
    What can four of us play on a rainy afternoon?
    it's my turn to roll
    I fancy a round of Monopoly.
    Something to pass the evening together without screens.
    I'll shuffle and deal.
    I'd like a game of solitaire.
    Let's get everyone playing something after dinner.
    I know a magic trick, pick one, any one.
    Who wants a game of snakes and ladders?
- serves: [rubik's cube | grasp | * | solve, board game | grasp | * | solve]
  say: |
    I want a brain teaser.
    Something to solve.
    Give me a mental challenge I can hold.
    The twisty thing with coloured squares.
    wanna fiddle with something that makes me think
    I'd like to piece something together.
- serves: [toy block | grasp | * | build]
  say: |
    The kids want to build a tower.
    Something for a toddler to stack.
    Let's make a castle on the carpet.
    What snaps together into a spaceship?
    he loves piling things up and knocking them down
    get construction plaything
- serves: [football | grasp | * | play, basketball | grasp | * | play, toy ball | grasp | * | play, tennis ball | grasp | * | play, baseball | grasp | * | play]
  say: |
    Let's play catch.
    Something to kick around.
    The dog wants to play fetch.
    I feel like shooting hoops.
    anyone up for a kickabout
    What can we throw to each other in the yard?
    Something that bounces.
    I want to practise penalties.
    We've got two goals and nothing to play with.
    I want to practise dribbling.
    The kids want to toss something around at the beach.
    get something round for the game
- serves: [tennis racket | grasp | * | hit, baseball bat | grasp | * | hit]
  say: |
    I need something to hit the ball with.
    I want to work on my swing.
    We've a match at four and I have nothing to play with.
    What do I return a serve with?
    I'm up next and the pitcher's ready
    get striking gear for practice
- serves: [dumbbell | grasp | * | exercise, treadmill | use | * | exercise, yoga mat | grasp | * | exercise]
  say: |
    I want to work out.
    Time for some exercise.
    I need to get fit.
    What can I train with indoors?
    gotta burn off that cake
    I'd like to build some muscle.
    Let's do some cardio without leaving the house.
    Point to the fitness equipment.
    It's arm day.
    I need to get my steps in and it's raining.
    The physio says I should strengthen my shoulders.
    Let me break a sweat.
- serves: [yoga mat | grasp | * | stretch, rug | find | * | stretch]
  say: |
    I want to do some stretching on the floor.
    The boards are too hard for sit-ups.
    Something to unroll for Pilates.
    I keep slipping in downward dog.
    need padding under me for planks
    What can I meditate on?
- serves: [bicycle | find | * | ride, skateboard | find | * | ride]
  say: |
    I want to go for a ride.
    Something with wheels to get to the park on.
    It's too far to walk and I don't drive.
    How can I get to campus under my own power?
    wanna go do some tricks on the ramp
    I've got my helmet on, what do I ride?
    find human-powered transport
- serves: [guitar | grasp | * | play, piano | use | * | play, violin | grasp | * | play, drum | use | * | play]
  say: |
    I want to make some music.
    Something to play a tune on.
    I should practise my scales.
    Let's have a jam session.
    Point to a musical instrument.
    feel like working out some chords
    Band rehearsal is in an hour.
    What can I accompany the singing with?
    I've a melody in my head and want to try it out.
    My recital is on Friday and I haven't rehearsed.
    I'd like to serenade her.
    My music teacher says half an hour a day.
- serves: [picture frame | find | * | decorate, poster | find | * | decorate, potted plant | find | * | decorate, flowers | find | * | decorate, figurine | find | * | decorate, vase | find | * | decorate]
  say: |
    This room looks bare.
    Something decorative.
    I want to cheer the place up.
    What here is just for looking at?
    the wall's so empty it needs something
    The mantelpiece could use something pretty.
    Show me a bit of art.
    I'd like to make the office more homely.
    locate decor
    Something to brighten up the windowsill.
    The table needs a centrepiece.
    What adds a bit of character here?
- serves: [vase | place | * | hold, pitcher | place | * | hold]
  say: |
    These roses need to go in water.
    Where can I put this bouquet?
    Something to display tulips in.
    I was given flowers and they're wilting.
    what do I arrange these stems in
    find vessel for cut flowers
- serves: [balloon | grasp | * | decorate]
  say: |
    We're decorating for a birthday party.
    Something to blow up and tie to the gate.
    What floats when it's filled with helium?
    The kids want something to pop.
    need something festive and inflatable
    The clown wants to twist a poodle.
- serves: [trophy | find | * | display]
  say: |
    Show me what we won at the tournament.
    Something to present to the champion.
    Where's the prize for first place?
    The shiny award on the shelf.
    what does the winning captain lift
    I want to show off my victory.
- serves: [fire extinguisher | grasp | * | extinguish]
  say: |
    Fire!
    Something's on fire!
    The bin has caught alight.
    I need to put out these flames.
    oh no oh no the toaster's burning
    What do I use on a blaze?
    The curtains are going up, quick!
    locate firefighting equipment
    Sparks from the grinder have set the rags burning.
    The red cylinder for emergencies.
    The pan's in flames!
    There's smoke and flames coming from the socket.
- serves: [first aid kit | grasp | * | treat, bandage | grasp | * | treat]
  say: |
    I've cut myself.
    Someone's hurt.
    I'm bleeding.
    There's been an accident in the workshop.
    ow the blade slipped and got my thumb
    She fell and grazed her knee.
    Something to dress a wound.
    get emergency medical supplies
    He's injured, hurry.
    I hit my hand with the saw.
    We need to patch him up.
    My finger won't stop bleeding.
- serves: [smoke detector | find | * | warn]
  say: |
    What warns us if there's a fire?
    Something on the ceiling keeps beeping.
    I have to do the monthly alarm test.
    The thing that shrieks when I burn toast.
    what would wake us if the house was burning
    locate fire sensor
- serves: [door handle | grasp | * | open, cabinet handle | grasp | * | open]
  say: |
    What do I turn to get into the room?
    The bit you grab to open things.
    Where does my hand go to pull this open?
    I need something to get a grip on, it's shut flush.
    which part do I push down to unlatch it
    Where would the do-not-disturb sign hang?
- serves: [drying rack | place | * | dry]
  say: |
    Where can I hang the wet washing?
    These jumpers can't go in the dryer.
    It's raining, so the laundry has to dry indoors.
    Somewhere to drape my damp swimsuit.
    machine's finished where do I spread it all out
    air wet clothes
- serves: [bathroom scale | find | * | weigh]
  say: |
    I want to weigh myself.
    Has the diet worked?
    Is my suitcase over the limit?
    What do I stand on to see my kilos?
    think I've put on a few pounds let's see
    The nurse asked for my current weight.
- serves: [tablecloth | grasp | * | cover, placemat | grasp | * | cover]
  say: |
    I want the table to look nice for dinner.
    Something to protect the wood from spills at the meal.
    What goes down before the plates?
    The tabletop is scratched and guests are coming.
    need some linen for the buffet
    dress dining surface
- serves: [flower pot | find | * | plant]
  say: |
    This seedling has outgrown its tray.
    What can I plant basil in?
    Something to fill with compost for the windowsill.
    My cutting has roots and needs a home.
    gotta repot the cactus into something bigger
    find container for planting
- serves: [aquarium | find | * | house]
  say: |
    Where do the fish live?
    It's time to feed the guppies.
    I won a goldfish and it needs somewhere to swim.
    The glass thing full of water and plants.
    wanna watch the fishies
    Where does this new filter and gravel go?
- serves: [garden hose | grasp | * | water, watering can | grasp | * | water]
  say: |
    The flower beds are parched.
    I need to water the garden.
    What can I give the tomatoes a soak with?
    The new turf mustn't dry out.
    hasn't rained in weeks and the borders are drooping
    irrigate vegetable patch
- serves: [barbecue | use | * | cook]
  say: |
    Let's cook outdoors.
    Where do the burgers go at the garden party?
    I've bought charcoal and ribs.
    I want that smoky flame-cooked taste.
    time for a cookout
    What can I do kebabs on in the yard?
- serves: [golf ball | grasp | * | play]
  say: |
    I want to practise my putting.
    What goes on the tee?
    The little white dimpled thing.
    I have my clubs but nothing to hit.
    lost my last one in the rough need another
    Something to chip onto the green.
