# Written by a model: sentences that name an object and ask for a part of it, named or implied by the task.
marked: |
  grasp | handle | Where should I hold the [knife](object) so I don't get cut?
  grasp | handle | To lift the [kettle](object) safely, where should the gripper make contact?
  grasp | handle | Which part of the [frying pan](object) stays cool enough to pick up?
  grasp | handle | Take the [mug](object) where it won't burn you.
  grasp | handle | where do i grab this [hammer](object)
  grasp | handle | Show me the safe end to take the [scissors](object) by.
  grasp | handle | Which end of a [screwdriver](any) goes in your palm?
  grasp | handle | To pour from the [kettle](object) into the cup, what do I hold?
  grasp | handle | I want to flip the pancake with the [spatula](object). Where does my hand go?
  grasp | handle | Pick the [saucepan](object) up by its [handle](part).
  grasp | handle | To carry the [bucket](object) out to the yard, which bit do I take?
  grasp | handle | Where do my fingers go on the [blue](colour) [teacup](object)?
  grasp | handle | Grasp point on the [ladle](object) for serving soup into the bowls?
  grasp | handle | You're going to slice the bread with the [bread knife](object); what do you take hold of first?
  grasp | handle | To drive the nail into the plank with the [mallet](object), where should it be gripped?
  grasp | handle | um which bit of the [jug](object) am i meant to hold
  grasp | handle | Hand me the [chisel](object), and hold it at the blunt end.
  grasp | handle | What part of the [watering can](object) is meant for carrying?
  grasp | handle | Where would a right-handed person grip the [tennis racket](object)?
  grasp | handle | Lift the [briefcase](object) by the [handle](part), not by the corners.
  grasp | handle | To sweep the crumbs into the dustpan, where do I hold the [broom](object)?
  grasp | handle | Mark the region of the [wrench](object) that the hand wraps around.
  grasp | handle | The [iron](object) is hot. Where can I touch it to move it?
  grasp | handle | I need to stir the pot with the [wooden](material) [spoon](object), so which end do I take?
  grasp | handle | grip [saw](object) at [handle](part)
  grasp | handle | Which part of the [toothbrush](object) do you hold while brushing?
  grasp | handle | Before digging the hole, show me where my hands belong on the [spade](object).
  grasp | handle | To cut the ribbon with the [shears](object), where do the fingers go?
  grasp | handle | Where on the [umbrella](object) should the robot close its gripper?
  grasp | handle | Get hold of the [basket](object) where it's designed to be carried.
  grasp | handle | To fill the glasses from the [pitcher](object), which part gets picked up?
  grasp | handle | What do you squeeze on the [pliers](object) to make them bite?
  grasp | handle | Take the [red](colour) [mug](object) [next to](beside) the [laptop](anchor) by the [handle](part).
  grasp | handle | If I'm drying my hair, which part of the [hair dryer](object) is in my hand?
  grasp | handle | Where's the right place to grab the [axe](object)?
  grasp | handle | I'd like to move the [wok](object) from the burner to the trivet. Where do I grip?
  grasp | handle | so for the [mop](object) where do you like hold it
  grasp | handle | Which section of the [whisk](object) do I hold when beating eggs in the bowl?
  grasp | handle | To tighten the screw in the shelf with the [screwdriver](object), what does the gripper close on?
  grasp | handle | Carry the [toolbox](object) the way it's meant to be carried.
  grasp | handle | Using the [fork](object) on the salad: where should it be held?
  grasp | handle | Show the grasp area of the [paintbrush](object), away from the wet paint.
  grasp | handle | The [teapot](object) is full and scalding, so where is it safe to lift?
  grasp | handle | What do I hold when I unblock the toilet with the [plunger](object)?
  grasp | handle | Where does one take hold of a [cleaver](any)?
  grasp | handle | To peel the potato, grip the [peeler](object) where?
  grasp | handle | Pick up the [largest](largest) [pan](object) by its [handle](part).
  grasp | handle | When I take the sausages off the grill with the [tongs](object), which end is mine?
  grasp | handle | I'm passing the [box cutter](object) to a child's teacher; which part should she take?
  grasp | handle | Where should my palm rest on the [walking stick](object)?
  grasp | handle | To hoover the rug, what part of the [vacuum cleaner](object) do I hold on to?
  grasp | handle | Which bit of the [razor](object) can be touched without risk?
  grasp | handle | I've never used a [soldering iron](any). Which end doesn't get hot?
  grasp | handle | To scoop soil into the flower pot, where do I grasp the [trowel](object)?
  grasp | handle | Lift the [pot lid](object) without touching the hot glass.
  grasp | handle | Where do you hold the [drill](object) while boring into the wall?
  grasp | handle | First step in pouring coffee from the [french press](object) into my mug: what do I grab?
  grasp | handle | The [cup](object) [on](on) the [saucer](anchor), take it by the [handle](part) please.
  grasp | handle | Which part of the [hairbrush](object) is for the hand?
  grasp | handle | To swat the fly on the window, where do I hold the [swatter](object)?
  grasp | handle | Where should I grab the [cooler](object) to haul it to the car?
  grasp | handle | I want to look at the map through the [magnifying glass](object). What do I hold it by?
  grasp | handle | Shaking flour through the [sieve](object) into the bowl, which part do I grip?
  grasp | handle | where does the hand go on the [squeegee](object)
  grasp | handle | Grab the [baseball bat](object) where a batter would.
  grasp | handle | To hit the ball with the [paddle](object), which part is held?
  grasp | handle | Which portion of the [dustpan](object) should the gripper take?
  grasp | handle | Pull the [skillet](object) out of the oven; where do I put the mitt?
  grasp | body | Where should the gripper close on the [water bottle](object)?
  grasp | body | Hold the [can](object) around the middle.
  grasp | body | To pour the [juice bottle](object) into the glass, where do I hold it?
  grasp | body | Wrap your hand round the [mug](object) itself, not the handle.
  grasp | body | Which part of the [jar](object) do I steady while someone else twists the lid?
  grasp | body | Take the [thermos](object) by its [body](part).
  grasp | body | Where do I squeeze the [ketchup bottle](object) to get some on my fries?
  grasp | body | The [paper cup](object) has no handle, so where do I pick it up?
  grasp | body | To move the [vase](object) to the windowsill, where should I grip it?
  grasp | body | grab the [soda can](object) by the sides
  grasp | body | I'd like to warm my hands on the [cup](object). Which part do I hold?
  grasp | body | Where on the [wine bottle](object) does the hand go when filling a glass?
  grasp | body | Grip the [shampoo bottle](object) somewhere other than the cap.
  grasp | body | To shake the [spray can](object), what do I hold?
  grasp | body | Which region of the [green](colour) [bottle](object) gives the most stable grasp?
  grasp | body | Pick the [tumbler](object) up without touching the rim.
  grasp | body | To tip the [milk carton](object) over the cereal, where should the fingers be?
  grasp | body | Hold the [flashlight](object) so that the lens stays uncovered.
  grasp | body | Where do I press on the [toothpaste tube](object) to get paste onto the brush?
  grasp | body | To feed the baby, which part of the [baby bottle](object) do I hold?
  grasp | body | Lift the [canister](object) by the [body](part), since the lid is loose.
  grasp | body | To drizzle oil in the pan, where is the [oil bottle](object) gripped?
  grasp | body | okay hold the [beer bottle](object) like round the fat part
  grasp | body | Where should I take the [salt shaker](object) to season the soup?
  grasp | body | Show me where to clasp the [travel mug](object).
  grasp | body | To put the [soup can](object) on the shelf, where should the gripper make contact?
  grasp | stem | How do I hold the [wine glass](object) without warming the wine?
  grasp | stem | Take the [champagne flute](object) by the [stem](part).
  grasp | stem | Where would a sommelier grip this [glass](object)?
  grasp | stem | To raise the [goblet](object) for a toast, which part do I hold?
  grasp | stem | Pick up the [martini glass](object) so it gets no fingerprints on the bowl.
  grasp | stem | Hold the [rose](object) by its [stem](part), and mind the thorns.
  grasp | stem | Which part of the [cherry](object) do I pinch to dangle it?
  grasp | stem | To put the [tulip](object) in the vase, where do I hold it?
  grasp | stem | while you pour from the bottle where should i hold my [wine glass](object)
  grasp | stem | Lift the [pumpkin](object) by the [stem](part).
  grasp | stem | Where do the fingers go on the [empty](look) [wine glass](object)?
  grasp | static handle | Where do I grab the [suitcase](object) to lift it into the boot?
  grasp | static handle | To carry the [suitcase](object) upstairs, which part do I hold?
  grasp | fixed handle | Heave the [black](colour) [case](object) onto the bed by its [fixed handle](part).
  grasp | static handle | Which part of the [luggage](object) is for lifting rather than rolling?
  grasp | static handle | I need to hoist the [carry-on](object) into the overhead bin. Where's the grip?
  grasp | static handle | take the [suitcase](object) off the belt where do i grab it
  grasp | static handle | To put the [trolley case](object) on the scale, where should the gripper make contact?
  grasp | side handle | Use the [side handle](part) to pick up the [suitcase](object).
  pull | telescopic handle | What do I hold to wheel the [suitcase](object) behind me?
  pull | telescopic handle | Pull up the [telescopic handle](part) of the [grey](colour) [suitcase](object).
  pull | telescopic handle | Which part of the [carry-on](object) slides out for towing?
  pull | telescopic handle | To roll the [luggage](object) to the taxi, where should the gripper make contact?
  pull | extending handle | Drag the [suitcase](object) along by its [extending handle](part).
  pull | telescopic handle | where do i pull this [roller bag](object) from
  pull | telescopic handle | Show me what I'd tow the [case](object) [by](beside) the [door](anchor) with.
  pull | pull-out handle | Extend the [suitcase](object)'s [pull-out handle](part).
  grasp | back | Where do I grab the [chair](object) to move it?
  grasp | back | Lift the [dining chair](object) by its [back](part).
  grasp | back | To carry the [chair](object) over to the table, which part should be held?
  grasp | back | Hold the [office chair](object) steady from behind while Grandma sits down.
  grasp | back | Which part of the [folding chair](object) do I take to tip it forward?
  pull | back | To pull the [chair](object) out from the table, where do I put my hand?
  pull | backrest | Draw the [nearest](nearest) [chair](object) out by the [backrest](part).
  pull | back | Where would a waiter hold the [chair](object) when pulling it out for a guest?
  push | back | Where do I push to tuck the [chair](object) under the desk?
  push | back | Roll the [office chair](object) away by pushing on its [back](part).
  push | back | To slide the [armchair](object) toward the wall, where should I press?
  push | handle | Where do I put my hands to push the [stroller](object)?
  push | handle | To wheel the [shopping cart](object) to the checkout, what do I hold?
  push | handle | Which part of the [lawn mower](object) do you push on?
  push | handle | Push the [wheelchair](object) using the [handle](part).
  push | handle | Where does the gripper go to shove the [trolley](object) forward?
  push | handle | To take the soil across the garden in the [wheelbarrow](object), where do I push from?
  push | handle | what do i push on to move the [pram](object)
  push | handle | Push the [door](object) at the [handle](part), not on the glass.
  open | handle | Where do I pull to open the [fridge](object)?
  open | handle | To open the [top](top) [drawer](object), where should the gripper make contact?
  open | handle | Which part of the [oven](object) do I tug to get at the roast?
  open | handle | To get the milk out of the [refrigerator](object), what do I touch first?
  open | handle | I want to put the plates in the [dishwasher](object). What do I pull?
  open | handle | What do I turn to open the [window](object)?
  open | handle | Open the [wardrobe](object) by its [handle](part).
  open | handle | how do i get this [cupboard](object) open where do i grab
  open | handle | To heat the soup in the [microwave](object), what has to be pulled first?
  open | handle | Which bit of the [door](object) do I press down to get out?
  open | handle | The forks are in the [second](second) [drawer](object) from the [left](left); where do I pull?
  open | handle | Show me where to take hold of the [filing cabinet](object) to slide it open.
  open | handle | Before the towels can go in the [tumble dryer](object), what must I pull?
  open | handle | Where's the contact point for opening the [white](colour) [cabinet](object) [above](above) the [sink](anchor)?
  open | handle | What do I lift to open the [gate](object)?
  open | handle | I need ice from the [freezer](object), so which part do I yank?
  open | handle | To hang my coat in the [closet](object), where do I grab first?
  open | handle | Where should the robot hook its finger to open the [locker](object)?
  open | handle | Which part of the [sliding door](object) do I take to slide it aside?
  open | handle | Getting into the [car](object): what do I pull?
  open | handle | To take the chips out of the [air fryer](object), what do I pull on?
  open | handle | open [bottom](bottom) [drawer](object) via [handle](part)
  open | handle | Where on the [toaster oven](object) do I pull to get the door down?
  open | handle | To put the socks away in the [dresser](object), what gets touched first?
  open | handle | Let some air in through the [right](right) [window](object); which part do I work?
  open | handle | Which part of the [safe](object) do I crank once the code is in?
  open | handle | I'm loading the [washing machine](object). Where do I pull to open it?
  open | handle | To store the cereal box in the [pantry cupboard](object), where does the hand go first?
  close | handle | What do I hold to pull the [door](object) shut behind me?
  close | handle | Close the [window](object) with its [handle](part).
  close | handle | To shut the [open](look) [drawer](object), where should the gripper push?
  close | handle | Where do I take the [oven](object) to swing it closed without burning myself?
  close | handle | Shut the [fridge](object) using the [handle](part) so there are no smudges.
  close | handle | which part do i hold to close the [cabinet](object) quietly
  close | handle | To latch the [gate](object) after the dog is in, what do I grab?
  close | handle | Where should I grip the [dishwasher](object) to lift it shut?
  pull | handle | Pull on the [handle](part) of the [middle](middle) [drawer](object).
  pull | handle | Which part of the [wagon](object) do I pull it along by?
  pull | handle | Give the [cabinet](object)'s [handle](part) a tug.
  pull | handle | The [door](object) says pull. Pull where?
  pull | handle | To drag the [wheelie bin](object) to the kerb, what do I hold?
  pull | handle | Where do I haul on the [pallet jack](object)?
  turn on | handle | What do I turn on the [tap](object) to get water?
  turn on | handle | To fill the kettle from the [faucet](object), what do I operate first?
  turn on | handle | Which part of the [mixer tap](object) starts the flow?
  turn on | handle | I want to rinse this cup. Where do I touch the [faucet](object)?
  turn on | handle | Get the [shower](object) running; which bit do I turn?
  turn on | handle | Lift the [handle](part) on the [kitchen tap](object) to run some water.
  turn off | handle | The [tap](object) is still running, what do I twist to stop it?
  turn off | handle | Where do I push on the [faucet](object) to shut the water off?
  turn off | handle | To stop the bath overflowing, which part of the [tap](object) should the gripper turn?
  open | knob | What do I twist to open the [bedroom door](object)?
  open | knob | Open the [nightstand drawer](object) by its little [knob](part).
  open | knob | Turn the [knob](part) and open that [door](object).
  open | knob | Which round bit of the [cupboard](object) do I pull to open it?
  open | knob | Use the [knob](part) on the [left](left) [cabinet](object) to open it.
  turn on | knob | What do I turn to light the [stove](object)?
  turn on | knob | To boil the pot of water on the [hob](object), what do I touch first?
  turn on | knob | Which part of the [oven](object) do I twist to start preheating?
  turn on | knob | Where should the gripper make contact to fire up the [gas grill](object)?
  turn on | knob | Switch the [cooker](object) on with the [knob](part).
  turn on | knob | i wanna fry an egg what do i turn on the [cooktop](object)
  turn on | knob | What do you rotate to get heat out of the [radiator](object)?
  turn on | knob | Which control gets the [old](look) [radio](object) playing when you twist it?
  turn on | knob | To light the [camping stove](object) under the kettle, what do I turn?
  turn off | knob | The pan is smoking! What do I turn on the [stove](object) to kill the flame?
  turn off | knob | Which part of the [oven](object) shuts the heat off?
  turn off | knob | Turn the [burner](object) off at the [knob](part).
  turn off | knob | Where do I twist to shut down the [space heater](object)?
  use | knob | Which part of the [oven](object) sets the temperature?
  use | knob | What do I rotate on the [washing machine](object) to choose a cycle?
  use | knob | Where do I adjust the volume on the [amplifier](object)?
  use | knob | To make the toast darker, what do I turn on the [toaster](object)?
  use | knob | Twist the [knob](part) on the [radio](object) a little.
  use | knob | Which bit of the [vintage](look) [television](object) changes the channel?
  use | knob | To focus the [microscope](object) on the slide, what should my fingers turn?
  use | knob | What do I turn to change the speed of the [stand mixer](object)?
  open | cap | What do I unscrew to drink from the [water bottle](object)?
  open | cap | To open the [soda bottle](object), where should the gripper make contact?
  open | cap | Twist the [cap](part) off the [juice bottle](object).
  open | cap | Which part of the [toothpaste](object) comes off first?
  open | cap | Before pouring the [milk bottle](object) into the glass, what has to be removed?
  open | cap | Where do I push and turn to get into the [pill bottle](object)?
  open | cap | What does the opener go on when I open the [beer bottle](object)?
  open | cap | Take the [cap](part) off the [red](colour) [marker](object).
  open | cap | To write with the [pen](object), what must I pull off?
  open | cap | which bit of the [shampoo](object) flips open
  open | cap | I need to add [detergent](object) to the wash. Which part do I unscrew?
  open | cap | What do I flip up on the [ketchup](object) before squeezing it on the burger?
  open | cap | To refuel, what do I unscrew on the [petrol can](object)?
  open | cap | Loosen the [thermos](object) at the [cap](part).
  open | cap | Which part of the [glue stick](object) do I take off to use it?
  open | cap | Where do I twist the [olive oil](object) open?
  open | cap | Uncap the [highlighter](object); show me what comes off.
  open | cap | To fill the [hot water bottle](object) from the kettle, what do I undo first?
  close | cap | What do I tighten so the [bottle](object) won't leak in my bag?
  close | cap | Screw the [cap](part) back down on the [cola bottle](object).
  close | cap | Which part keeps the [marker](object) from drying out when I'm done?
  close | cap | To seal the [bleach](object) again, what should the gripper turn?
  close | cap | Snap the [sunscreen](object)'s [cap](part) shut.
  open | cork | What has to come out of the [wine bottle](object) before I can pour?
  open | cork | Where does the corkscrew go into the [bottle of red](object)?
  open | cork | Pop the [cork](part) on the [champagne](object).
  open | cork | Which part of the [prosecco bottle](object) do I ease out with my thumbs?
  open | cork | To serve the [wine](object) in these glasses, what gets pulled first?
  open | cork | pull the [cork](part) out of that [bottle](object)
  open | cork | Draw the [cork](part) from the [tallest](tallest) [wine bottle](object).
  close | cork | Push the [cork](part) back into the [wine bottle](object).
  close | cork | What do I press in to reseal the [bottle of port](object)?
  open | pull tab | Where do I lift to open the [soda can](object)?
  open | pull tab | Which part of the [beer can](object) do I hook my nail under?
  open | pull tab | Crack the [cola](object) open by the [pull tab](part).
  open | pull tab | To pour the [energy drink](object) into a cup, what do I lever up first?
  open | pull tab | The [tuna can](object) needs no opener, so what do I pull?
  open | ring pull | Lift the [ring pull](part) on the [tin of beans](object).
  open | pull tab | how do i open this [can](object) which bit
  open | pull tab | To open the [can of sparkling water](object), where should the fingertip go?
  open | tab | Flip the [tab](part) of the [silver](colour) [can](object).
  open | lid | What do I take off to get at the pickles in the [jar](object)?
  open | lid | To fill the [kettle](object) at the tap, what do I open first?
  open | lid | Which part of the [laptop](object) do I lift to start working?
  open | lid | Raise the [lid](part) of the [toilet](object).
  open | lid | To throw the peel in the [bin](object), what must be lifted?
  open | lid | I want to stir the stew in the [pot](object). What comes off first?
  open | lid | Where do I pry to open the [paint can](object)?
  open | lid | Which part of the [lunch box](object) unclips?
  open | lid | To drop the tea bags into the [teapot](object), what do I remove?
  open | lid | Before I spread [peanut butter](object) on the toast, what do I unscrew?
  open | lid | Lift the [storage box](object)'s [lid](part).
  open | lid | what do i lift on the [rice cooker](object) to check the rice
  open | lid | To lay the page on the [scanner](object), which part goes up?
  open | lid | Where should the gripper make contact to open the [shoebox](object)?
  open | lid | Putting fruit in the [blender](object): what do I take off first?
  open | lid | Get the [lid](part) off the [small](smallest) [container](object) [in](in) the [fridge](anchor).
  open | lid | Which part of the [cooler](object) swings up?
  open | lid | To add sugar to my [takeaway coffee](object), what needs removing?
  open | lid | What do I raise to get to the keys of the [piano](object)?
  open | lid | To check the burgers in the [barbecue](object), what do I lift?
  open | lid | Where do I peel the [yogurt](object) open?
  open | lid | Which bit of the [honey jar](object) twists?
  close | lid | What do I put down to keep the smell in the [trash can](object)?
  close | lid | Shut the [lid](part) on the [laptop](object).
  close | lid | Which part of the [kettle](object) must click shut before boiling?
  close | lid | To keep the steam in the [saucepan](object), what do I set in place?
  close | lid | Lower the [toilet](object)'s [lid](part) when you're finished.
  close | lid | Where do I press to seal the [tupperware](object)?
  close | lid | tighten the [lid](part) of the [jam jar](object) would you
  close | lid | To stop the [blender](object) splattering, what do I hold down?
  pour | spout | Where does the water come out of the [kettle](object)?
  pour | spout | Which part of the [teapot](object) should be over the cup when I pour?
  pour | spout | Aim the [spout](part) of the [watering can](object) at the fern.
  pour | spout | To fill the mug from the [coffee pot](object), which part do I line up with it?
  pour | spout | What part of the [gravy boat](object) does the gravy run from?
  pour | spout | Pour from the [jug](object)'s [spout](part), slowly.
  pour | spout | which end of the [oil can](object) does the oil come out
  pour | spout | When I tilt the [measuring jug](object) over the bowl, where does the liquid leave it?
  pour | spout | Which part of the [gooseneck kettle](object) directs the stream onto the grounds?
  pour | spout | Where does the juice exit the [carton](object)?
  find | spout | Where on the [faucet](object) does the water come out?
  find | spout | Point at the [spout](part) of the [copper](material) [kettle](object).
  find | spout | Under which part of the [coffee machine](object) does the espresso drip?
  find | spout | Which part of the [teapot](object) is the long curved one that tea flows through?
  find | spout | Show me the [water dispenser](object)'s [spout](part).
  find | spout | Where does steam whistle out of the [kettle](object)?
  pour | opening | To pour from the kettle into the [cup](object), where should the water land?
  pour | opening | Where do I aim the milk when topping up the [mug](object)?
  pour | opening | Which part of the [wine glass](object) does the wine go in through?
  pour | opening | Pour the stock in at the [opening](part) of the [pot](object).
  pour | opening | I'm refilling the [water bottle](object) from the jug. Where does the stream have to go?
  pour | opening | Where does the water leave the [bucket](object) when I tip it?
  pour | opening | Which part of the [pitcher](object) does lemonade flow out of?
  pour | opening | To top up the [vase](object) with the watering can, where do I pour?
  pour | opening | where do i pour the oil into the [funnel](object)
  pour | opening | With the teapot in hand, which part of the [white](colour) [teacup](object) am I aiming for?
  pour | mouth | Tip the rice into the [jar](object) through its [mouth](part).
  pour | opening | Where should the coffee enter the [thermos](object)?
  place | opening | Where on the [bin](object) do I drop the wrapper?
  place | opening | Which part of the [vase](object) do the flowers go into?
  place | opening | To toss the sponge in the [bucket](object), where should I aim?
  place | opening | Drop the pens through the [opening](part) of the [pen holder](object).
  place | opening | Where do the dirty shirts go into the [laundry hamper](object)?
  place | opening | To put the straw in the [cup](object), where does it enter?
  place | opening | I've got an empty can for the [recycling bin](object). Show me the hole it goes through.
  place | opening | Where does my foot go into the [boot](object)?
  place | opening | Release the ball over which part of the [basket](object)?
  cut | blade | Which part of the [knife](object) does the cutting?
  cut | blade | To slice the tomato, what part of the [chef's knife](object) touches it?
  cut | blade | Which edge of the [saw](object) goes against the plank?
  cut | blade | Cut the tape with the [blade](part) of the [box cutter](object).
  cut | blade | What part of the [axe](object) bites into the log?
  cut | blade | Which bit of the [peeler](object) takes the skin off the carrot?
  cut | blade | what side of the [cleaver](object) do i chop with
  cut | blade | Where is the business end of the [chisel](object) for paring wood?
  cut | blade | When the [pizza cutter](object) rolls over the crust, which part slices?
  cut | blade | Which part of the [razor](object) actually shaves?
  cut | blade | To open the envelope, which part of the [letter opener](object) slides under the flap?
  cut | blade | Show me the part of the [pocket knife](object) that would whittle a stick.
  cut | blade | What does the [paper guillotine](object) cut with?
  cut | blade | Which region of the [scalpel](object) makes the incision?
  cut | blade | To carve the roast on the board, which part of the [carving knife](object) meets the meat?
  use | blade | Which part of the [shovel](object) goes into the ground?
  use | blade | What part of the [spatula](object) slides under the egg?
  use | blade | To spread butter on the toast, which part of the [table knife](object) do I use?
  use | blade | Which end of the [trowel](object) lifts the soil?
  use | blade | What bit of the [ice scraper](object) goes against the windscreen?
  use | blade | Which part of the [key](object) goes into the lock?
  use | blade | Where does the [oar](object) push against the water?
  use | blade | Which part of the [squeegee](object) wipes the glass?
  cut | blades | Which part of the [scissors](object) goes through the paper?
  cut | blades | Where do I put the string in the [shears](object) to snip it?
  cut | blades | Trim the thread with the [blades](part) of the [small](smallest) [scissors](object).
  cut | blades | What part of the [secateurs](object) closes on the twig?
  cut | blades | which bit of the [hedge trimmer](object) cuts
  cut | blades | Which parts of the [blender](object) chop the fruit?
  cut | blades | To cut the fabric on the table, what part of the [dressmaking scissors](object) touches the cloth?
  cut | blades | What does the [food processor](object) slice with?
  find | blades | Which part of the [fan](object) spins and moves the air?
  find | blades | Point out the dangerous end of the [scissors](object).
  find | blades | Where are the [blades](part) on the [ceiling fan](object)?
  find | blades | What part of the [garden shears](object) needs sharpening?
  use | tines | Which part of the [fork](object) spears the food?
  use | tines | To prick the potato, what end of the [fork](object) goes in?
  use | tines | Mash the banana with the [tines](part) of the [fork](object).
  use | tines | What part of the [rake](object) gathers the leaves?
  use | tines | Around which bit of a [fork](any) do you twirl spaghetti?
  use | tines | Which part of the [pitchfork](object) goes into the hay?
  use | prongs | Use the [carving fork](object)'s [prongs](part) to pin the roast.
  use | bowl | Which part of the [spoon](object) holds the soup?
  use | bowl | To scoop sugar from the jar, what end of the [teaspoon](object) goes in?
  use | bowl | What part of the [ladle](object) dips into the pot?
  use | bowl | Scoop with the [bowl](part) of the [serving spoon](object).
  use | bowl | which end of the [spoon](object) goes in the babys mouth
  use | bowl | Where does the syrup sit on the [measuring spoon](object)?
  use | bowl | Which part of the [ice cream scoop](object) shapes the ball?
  find | bowl | Show me the [bowl](part) of the [wine glass](object).
  find | bowl | Which part of the [toilet](object) holds the water you flush away?
  find | bowl | Where does the dough sit in the [stand mixer](object)?
  find | bowl | Outline the rounded end of the [ladle](object).
  use | jaws | Which part of the [pliers](object) grips the wire?
  use | jaws | What part of the [wrench](object) fits around the nut?
  use | jaws | Where does the board go in the [vise](object) to be held?
  use | jaws | Pinch the nail with the [jaws](part) of the [pliers](object).
  use | jaws | To hold the two planks together, which parts of the [clamp](object) press on them?
  use | jaws | Which bit of the [caliper](object) closes on the thing being measured?
  use | jaws | to undo the bolt which end of the [spanner](object) goes on it
  use | jaws | What part of the [jumper cable clamp](object) bites the battery terminal?
  use | head | Which part of the [hammer](object) strikes the nail?
  use | head | To knock the peg in, what end of the [mallet](object) hits it?
  use | head | What part of the [mop](object) goes on the floor?
  use | head | Which bit of the [golf club](object) meets the ball?
  use | head | Tap the tack with the [hammer](object)'s [head](part).
  use | head | Which end of the [match](object) do I strike on the box?
  use | tip | Which end of the [screwdriver](object) goes into the screw?
  use | tip | What part of the [pen](object) touches the paper?
  use | tip | To melt the solder on the circuit board, which part of the [soldering iron](object) makes contact?
  use | tip | Which end of the [pencil](object) writes?
  use | tip | Touch the screen with the [tip](part) of the [stylus](object).
  use | tip | What part of the [thermometer](object) goes under the tongue?
  use | tip | Which bit of the [marker](object) do I put on the whiteboard?
  use | bristles | Where does the toothpaste go on the [toothbrush](object)?
  use | bristles | Which part of the [broom](object) sweeps?
  use | bristles | What end of the [paintbrush](object) do I dip in the tin?
  use | bristles | Scrub the pan with the [bristles](part) of the [dish brush](object).
  use | bristles | Which side of the [hairbrush](object) goes through the hair?
  use | bit | Which part of the [drill](object) makes the hole?
  use | bit | To bore into the beam, what part of the [cordless drill](object) touches the wood?
  use | bit | Set the [bit](part) of the [power drill](object) on the pencil mark and drill.
  use | nozzle | Where does the [vacuum](object) suck up the dirt?
  use | nozzle | Which part of the [hair dryer](object) do I point at my hair?
  use | nozzle | What end of the [glue gun](object) does the glue come from?
  use | nozzle | Aim the [fire extinguisher](object)'s [nozzle](part) at the flames.
  use | nozzle | Which part of the [garden hose](object) sprays the lawn?
  sit | seat | Where on the [chair](object) do I sit?
  sit | seat | Which part of the [stool](object) takes my weight?
  sit | seat | Sit on the [seat](part) of the [bench](object).
  sit | seat | I'm helping Dad into the [wheelchair](object). Where should he land?
  sit | seat | Which part of the [toilet](object) do you sit on?
  sit | seat | where does the toddler go on the [high chair](object)
  sit | seat | To rest my legs, which surface of the [armchair](object) do I use?
  sit | seat | Where do you perch on the [exercise bike](object)?
  sit | seat | Show me where to sit on the [wooden](material) [bench](object) [under](under) the [tree](anchor).
  sit | seat | What part of the [swing](object) does a child sit on?
  sit | seat | Lower yourself onto the [office chair](object)'s [seat](part).
  sit | seat | To eat at the table, where on the [left](left) [chair](object) do I plant myself?
  sit | seat | Which bit of the [rocking chair](object) is for sitting?
  sit | seat | Where does the rider sit on the [scooter](object)?
  place | seat | Put the cushion where people sit on the [chair](object).
  place | seat | Leave the parcel on the [seat](part) of the [stool](object).
  place | seat | Where on the [dining chair](object) does the booster go?
  sit | couch cushion | Which part of the [sofa](object) do I sit on?
  sit | couch cushion | Where on the [couch](object) should I plop down to watch TV?
  sit | cushion | Have a seat on the [cushion](part) of the [grey](colour) [sofa](object).
  sit | couch cushion | Show me the soft bit of the [settee](object) that's for sitting.
  sit | couch cushion | To sit on the [loveseat](object) with my tea, where do I aim myself?
  sit | couch cushion | where do guests sit on the [sectional](object)
  lie | couch cushion | Where do I stretch out on the [sofa](object) for a nap?
  lie | couch cushion | Which part of the [couch](object) would I lie on?
  lie | seat cushions | Lie down across the [settee](object)'s [seat cushions](part).
  lie | sleeping surface | Which part of the [bed](object) do I lie on?
  lie | sleeping surface | Where in the [crib](object) does the baby sleep?
  lie | sleeping surface | To help the patient from the wheelchair onto the [hospital bed](object), where should he end up lying?
  lie | sleeping surface | Lie down on the [sleeping surface](part) of the [bed](object).
  lie | sleeping surface | show me where you actually sleep on this [futon](object)
  lie | sleeping surface | What area of the [camp bed](object) supports my body overnight?
  lie | sleeping surface | Where do I stretch out on the [lower](bottom) [bunk](object)?
  place | sleeping surface | Where on the [bed](object) does the fitted sheet go?
  place | sleeping surface | Spread the duvet over the part of the [bed](object) that you sleep on.
  find | bed frame | Which part of the [bed](object) holds the mattress up?
  find | frame | Show me the [frame](part) of the [bed](object).
  find | bed frame | What part of the [double bed](object) is the rigid structure round the edge?
  find | bed frame | The [bed](object) creaks. Point to the part that's bolted together.
  find | bed frame | Outline the [bed frame](part) on the [far](farthest) [bed](object).
  find | armrest | Where do my elbows go on the [chair](object)?
  find | armrest | Which part of the [armchair](object) do I push on to stand up?
  find | armrest | Point to the [armrest](part) of the [sofa](object).
  find | armrest | What part of the [wheelchair](object) supports the forearms?
  find | armrests | the [office chair](object)'s [armrests](part)
  find | armrest | Where on the [bench](object) can I rest an arm?
  find | arm | Find the [arm](part) of the [leather](material) [couch](object).
  place | armrest | Balance the remote on the [armrest](part) of the [couch](object).
  place | arm | Drape the blanket over the [armchair](object)'s [arm](part).
  find | back | Which part of the [chair](object) do I lean against?
  find | back | What part of the [office chair](object) supports my spine?
  find | backrest | Show me the [backrest](part) of the [bench](object).
  find | back | Where do my shoulders rest on the [sofa](object)?
  find | back | [back](part) of the [red](colour) [chair](object)
  place | back | Hang my jacket on the [back](part) of the [chair](object).
  place | back | Where on the [desk chair](object) does the lumbar pillow go?
  find | base | Which part of the [office chair](object) lets it swivel?
  find | base | What does the [lamp](object) stand on?
  find | base | Show me the [base](part) of the [blender](object).
  find | base | Which part of the [kettle](object) stays plugged in when I lift the jug off?
  find | base | Where does the [wine glass](object) touch the table?
  find | base | What keeps the [pedestal fan](object) from toppling?
  find | base | Locate the [trophy](object)'s [base](part).
  grasp | base | To slide the [desk lamp](object) across without straining its neck, where should I hold it?
  grasp | base | Pick the [statue](object) up by the [base](part).
  grasp | base | Support the [microscope](object) under its [base](part) while carrying it.
  find | leg | Which part of the [table](object) touches the floor?
  find | leg | What holds the [stool](object) up?
  find | leg | Show me a [leg](part) of the [chair](object).
  find | leg | Where do the felt pads go on the [sofa](object)?
  find | leg | The [desk](object) wobbles; which part do I put the shim under?
  find | legs | Point at the [legs](part) of the [tripod](object).
  find | leg | What does the [cabinet](object) stand on?
  find | leg | i stubbed my toe on the [bed](object)'s [leg](part) show me it
  grasp | leg | Hold the upturned [stool](object) by one [leg](part).
  grasp | leg | Take the [tripod](object) by a [leg](part) and bring it here.
  find | stand | What keeps the [monitor](object) upright?
  find | stand | Which part of the [television](object) rests on the sideboard?
  find | stand | Show me the [stand](part) of the [microphone](object).
  find | stand | Which bit of the [display](object) do I adjust to raise it?
  find | stand | Where's the [globe](object)'s [stand](part)?
  grasp | stand | To move the [monitor](object) without touching the panel, where do I hold it?
  grasp | stand | Lift the [computer screen](object) by its [stand](part).
  find | wheel | Which part of the [suitcase](object) rolls on the ground?
  find | wheels | Show me the [wheels](part) of the [office chair](object).
  find | wheel | What lets the [cart](object) roll?
  find | wheel | Where does the tyre go on the [bicycle](object)?
  find | wheel | Point to a [wheel](part) on the [skateboard](object).
  find | wheel | Something on the [stroller](object) squeaks as it rolls. Which part should be oiled?
  find | wheel | Find the [wheelbarrow](object)'s [wheel](part).
  push | wheel | What does the rider push on to propel the [wheelchair](object)?
  push | wheel | Give the [wheel](part) of the [toy car](object) a push.
  press | button | What do I push to flush the [toilet](object)?
  press | button | Where do I press on the [doorbell](object) to ring it?
  press | button | Which part of the [camera](object) takes the picture when pushed?
  press | button | To call the [lift](object), where should the fingertip land?
  press | button | Press the [button](part) on the [hand dryer](object).
  press | button | What do I click to get the nib out of the [ballpoint](object)?
  press | button | How do I test the [smoke alarm](object), where do I push?
  press | button | Where do I hit the [alarm clock](object) to snooze it?
  press | button | which bit of the [umbrella](object) makes it pop open
  press | button | To fill my cup at the [water cooler](object), what do I hold down?
  press | stop button | Hit the [stop button](part) on the [treadmill](object).
  press | button | What do I push to release the [seat belt](object)?
  press | button | Where do I press to zero the [kitchen scale](object) with the bowl on it?
  press | button | To copy this page, what do I push on the [photocopier](object)?
  turn on | button | Where do I press to boot the [desktop computer](object)?
  turn on | button | Which part of the [torch](object) makes it light up?
  turn on | power button | Wake the [projector](object) with its [power button](part).
  turn on | button | What do I push to start the [electric toothbrush](object)?
  turn on | button | To play music from my phone, what must I press on the [speaker](object) first?
  turn off | button | What do I hold down to power off the [tablet](object)?
  turn off | button | Where should the gripper push to switch the [monitor](object) off?
  turn off | power button | Kill the [game console](object) using the [power button](part).
  press | buttons | Which part of the [remote](object) do I press to change the channel on the TV?
  press | buttons | Where do I set the time on the [microwave](object)?
  press | buttons | To click a link, where do my fingers go on the [mouse](object)?
  press | buttons | What do my thumbs tap on the [game controller](object)?
  press | buttons | Where do I enter the numbers on the [calculator](object)?
  press | buttons | Press the [buttons](part) on the [black](colour) [remote control](object).
  press | buttons | To get crisps out of the [vending machine](object), where do I make my selection?
  press | buttons | Which area of the [desk phone](object) do I dial on?
  press | buttons | where do i punch in the code on the [safe](object)
  press | buttons | To mute the television, where on the [clicker](object) should the gripper make contact?
  press | buttons | What do I press to change the temperature on the [air conditioner](object)?
  turn on | buttons | The cup is under the [coffee machine](object); what do I press now?
  turn on | buttons | Where do I start the [dishwasher](object) once the plates are in?
  turn on | buttons | Which part of the [blender](object) do I push to get it whirring?
  turn on | buttons | To start the [washing machine](object), where does the finger go?
  turn on | buttons | Switch the [air purifier](object) on at the [buttons](part).
  turn on | buttons | What do I touch on the [rice cooker](object) to begin cooking?
  turn on | buttons | get the [fan](object) going which bit do i press
  turn off | buttons | Where do I press to stop the [microwave](object) early?
  turn off | buttons | The [range hood](object) is too loud. What do I push to silence it?
  turn off | buttons | Which part of the [dryer](object) cancels the cycle?
  turn on | lamp switch | What do I press to light the [desk lamp](object)?
  turn on | lamp switch | To read my book by the [floor lamp](object), what do I touch first?
  turn on | lamp switch | Where should the gripper make contact to turn on the [lamp](object) [beside](beside) the [bed](anchor)?
  turn on | switch | Click the [table lamp](object) on at its [switch](part).
  turn on | lamp switch | how does this [lamp](object) come on where do i push
  turn on | lamp switch | Which part of the [reading light](object) turns it on?
  turn off | lamp switch | Where do I reach to put out the [bedside lamp](object)?
  turn off | lamp switch | Which bit of the [tall](tallest) [lamp](object) switches it off?
  turn off | lamp switch | Before changing the bulb, what do I press on the [lamp](object) to cut the power?
  turn off | lamp switch | Use the [lamp switch](part) to turn off the [brass](material) [lamp](object).
  turn on | switch toggle | Which part of the [light switch](object) do I flick to get some light?
  turn on | switch toggle | To light the hallway, where on the [wall switch](object) should the finger push?
  turn on | toggle | Flip up the [toggle](part) on the [switch](object) [by](beside) the [door](anchor).
  turn on | switch toggle | What moves on the [light switch](object) when you turn it on?
  turn off | switch toggle | Where exactly do I press the [light switch](object) to make it dark?
  turn off | rocker | Push the [rocker](part) of the [left](left) [switch](object) to off.
  turn off | switch toggle | To cut the ceiling light, which bit of the [wall switch](object) gets touched?
  turn on | switch | What do I push down to make the [kettle](object) boil?
  turn on | switch | Where do I turn on the [power strip](object)?
  turn on | switch | Which part of the [hair dryer](object) do I slide to start it?
  turn on | switch | Flick the [switch](part) on the [vacuum cleaner](object) to start it.
  press | lever | The bread's in the [toaster](object); what do I push down?
  press | lever | Which part of the [office chair](object) do I press to lower it?
  press | lever | Press the [lever](part) on the [water dispenser](object).
  press | lever | What do I squeeze on the [fire extinguisher](object) to discharge it?
  press | lever | Where do I push down on the [hole punch](object) once the paper is in?
  press | pump | Where do I push on the [soap dispenser](object) to get some on my hands?
  press | pump | Which part of the [hand sanitizer](object) do I press?
  press | pump | Give the [pump](part) of the [lotion bottle](object) two presses.
  press | trigger | What do I squeeze on the [spray bottle](object) to mist the mirror?
  press | trigger | Which part of the [drill](object) makes it spin when pressed?
  press | trigger | Squeeze the [glue gun](object)'s [trigger](part).
  press | pedal | Where do I step to open the [pedal bin](object)?
  press | pedal | What does my foot push on the [bike](object)?
  press | pedal | Press the [pedal](part) of the [sewing machine](object).
  use | keyboard | Which part of the [laptop](object) do I type on?
  use | keyboard | To enter my password on the [notebook computer](object), where do my fingers go?
  use | keyboard | Type it on the [keyboard](part) of the [silver](colour) [laptop](object).
  use | keyboard | Where on the [MacBook](object) are the letters?
  use | keyboard | I'm copying this receipt into the [laptop](object). Which part do I use?
  use | keyboard | What part of the [piano](object) do you play?
  use | touchpad | How do I move the pointer on the [laptop](object) without a mouse?
  use | touchpad | Which part of the [Chromebook](object) do I swipe with two fingers?
  use | touchpad | Use the [touchpad](part) on the [open](look) [laptop](object).
  use | touchpad | To drag a file on the [laptop](object), where should the fingertip rest?
  use | trackpad | tap the [laptop](object)'s [trackpad](part)
  use | scroll wheel | Which part of the [mouse](object) moves the page down?
  use | scroll wheel | Roll the [scroll wheel](part) on the [wireless mouse](object).
  use | scroll wheel | To zoom the map on the monitor, what do I spin on the [mouse](object)?
  use | scroll wheel | what do i roll on this [computer mouse](object)
  use | screen | Where do I tap on the [phone](object) to answer?
  use | screen | Which part of the [tablet](object) do I draw on with the stylus?
  use | screen | To check in at the [kiosk](object), where do I touch?
  use | screen | Swipe the [screen](part) of the [smartphone](object).
  use | screen | Where do I sign with my finger on the [iPad](object)?
  find | screen | Which part of the [television](object) shows the picture?
  find | screen | Where do I look on the [laptop](object) during a video call?
  find | screen | Show me the [screen](part) of the [middle](middle) [monitor](object).
  find | screen | What part of the [e-reader](object) displays the text?
  find | screen | Where do I read the result on the [multimeter](object)?
  find | screen | Where does the weight appear on the [bathroom scale](object)?
  find | screen | the [phone](object)'s [screen](part)
  find | screen | Which part of the [smartwatch](object) shows my steps?
  find | bulb | Which part of the [lamp](object) gives off the light?
  find | bulb | The [desk lamp](object) is dead. What do I need to replace?
  find | bulb | Point to the [bulb](part) in the [floor lamp](object).
  find | bulb | What part of the [lantern](object) glows?
  find | bulb | Which bit of the [reading lamp](object) gets too hot to touch?
  grasp | bulb | Unscrew the [bulb](part) from the [lamp](object) [on](on) the [desk](anchor).
  grasp | light bulb | Take the [light bulb](part) out of the [ceiling fixture](object).
  find | lampshade | Which part of the [lamp](object) softens the glare?
  find | lampshade | What covers the bulb on the [table lamp](object)?
  find | lampshade | Outline the [lampshade](part) of the [floor lamp](object) [behind](behind) the [sofa](anchor).
  find | shade | Show me the [bedside lamp](object)'s [shade](part).
  place | rack | Where in the [oven](object) does the baking tray rest?
  place | rack | Which part of the [dishwasher](object) do the plates stand in?
  place | rack | Set the casserole on the [rack](part) of the [oven](object).
  place | rack | Where do the sausages lie on the [barbecue](object)?
  pull | rack | Slide out the [dishwasher](object)'s [rack](part).
  pull | rack | To reach the pie at the back of the [oven](object), what do I slide toward me?
  place | shelves | Where in the [cabinet](object) do I stack the plates?
  place | shelves | Which parts of the [bookcase](object) do the books stand on?
  place | shelves | Put the jars on the [shelves](part) of the [cupboard](object).
  place | shelves | Where do the leftovers sit inside the [fridge](object)?
  place | shelves | Which surfaces of the [wardrobe](object) take folded jumpers?
  place | interior | Where in the [drawer](object) do the spoons go?
  place | interior | Which part of the [bowl](object) holds the cereal?
  place | interior | To pack the books in the [box](object), where do I set them down?
  place | interior | Where does the plate go in the [microwave](object)?
  place | interior | Lay the shirts in the [interior](part) of the [suitcase](object).
  place | interior | What part of the [basket](object) do the apples sit in?
  place | interior | where do i put the screws in the [toolbox](object)
  place | slot | Where does the bread go in the [toaster](object)?
  place | slot | Which part of the [shredder](object) do I feed the paper into?
  place | slot | Where do I post the letter in the [mailbox](object)?
  place | slot | Drop the coin in the [slot](part) of the [piggy bank](object).
  place | slot | Where does my card go in the [cash machine](object)?
  place | port | Where do I plug the charger into the [phone](object)?
  place | port | To connect the USB stick to the [laptop](object), where does it go?
  place | port | Which part of the [router](object) takes the network cable?
  place | port | Plug the cable into the [port](part) on the [monitor](object).
  place | port | where does the lead go in on this [power bank](object)
  place | socket | Where on the [power strip](object) do I plug in the lamp?
  place | socket | Which part of the [lamp](object) does the new bulb screw into?
  place | socket | Push the plug into a [socket](part) on the [extension lead](object).
  grasp | plug | Which part of the [charger](object) goes into the wall? Take that.
  grasp | plug | To unplug the [toaster](object) from the outlet, what should I pull on?
  grasp | plug | Grab the [plug](part) of the [vacuum cleaner](object).
  grasp | plug | I need to connect the [kettle](object) to the mains, so what do I pick up?
  grasp | strap | Where do I grab the [backpack](object) to sling it on?
  grasp | strap | Which part of the [handbag](object) goes over the shoulder?
  grasp | strap | Lift the [camera](object) by its [strap](part).
  grasp | strap | To hang the [duffel bag](object) on the hook, what do I hold?
  grasp | rim | Pick up the [plate](object) by the [rim](part).
  grasp | rim | Where do I hold the [bowl](object) without putting my thumb in the soup?
  grasp | rim | To lift the [flower pot](object) onto the shelf, where can the gripper pinch it?
  open | zipper | What do I pull to open the [backpack](object)?
  open | zipper | To get a pen out of the [pencil case](object), what do I touch first?
  open | zipper | Undo the [zipper](part) on the [jacket](object).
  open | zipper | Which part of the [suitcase](object) do I run round to open it?
  clean | inside | Scrub the [inside](part) of the [mug](object).
  clean | interior | Which part of the [microwave](object) do I wipe after the soup exploded?
  clean | screen | Wipe the [screen](part) of the [laptop](object) with the cloth.
  clean | blade | Rinse the [knife](object)'s [blade](part).
  clean | lampshade | Dust the [lampshade](part) on the [tall](tallest) [lamp](object).
  clean | handle | Disinfect the [handle](part) of the [fridge](object).
  clean | seat | The [seat](part) of the [toilet](object) needs a wipe.
  clean | lenses | Could you polish the [lenses](part) of my [glasses](object)?
  clean | keyboard | Get the crumbs out of the [laptop](object)'s [keyboard](part).
  clean | spout | Descale the [spout](part) of the [kettle](object).
  clean | rack | scrub the [rack](part) in the [oven](object) please
  clean | soles | Brush the mud off the [soles](part) of those [boots](object).
  clean | shelves | Wipe down the [shelves](part) of the [bookcase](object).
  clean | rim | Clean the [rim](part) of the [nearest](nearest) [glass](object).
  clean | tray | Sponge the [tray](part) of the [high chair](object).
  clean | wheels | Pick the hair off the [wheels](part) of the [office chair](object).
  clean | tines | Wash between the [tines](part) of the [fork](object).
  clean | cushions | Vacuum the [cushions](part) of the [green](colour) [couch](object).
  clean | filter | Empty and rinse the [filter](part) of the [dishwasher](object).
  clean | buttons | Sanitise the [buttons](part) on the [remote](object).
  grasp | neck | Hold the [bottle](object) by the [neck](part).
  grasp | brim | Take the [hat](object) by its [brim](part).
  grasp | spine | Pick up the [book](object) by the [spine](part).
  grasp | handlebars | Grab the [handlebars](part) of the [bicycle](object).
  grasp | receiver | Lift the [receiver](part) of the [telephone](object).
  grasp | edges | Carry the [tray](object) by its [edges](part).
  grasp | frame | Hold my [glasses](object) by the [frame](part), never the lenses.
  grasp | headband | Take the [headphones](object) by the [headband](part).
  grasp | arm | pick the [teddy bear](object) up by its [arm](part)
  grasp | neck | Grip the [guitar](object) at the [neck](part).
  grasp | collar | Lift the [coat](object) by the [collar](part).
  grasp | hook | Get the [hanger](object) by its [hook](part).
  grasp | corner | Pinch a [corner](part) of the [towel](object).
  grasp | barrel | Hold the [pencil](object) by the [barrel](part).
  grasp | heel | Take the [shoe](object) by the [heel](part).
  grasp | bar | Grasp the [bar](part) of the [dumbbell](object).
  grasp | rails | Steady the [ladder](object) by its [rails](part).
  grasp | lid | Bring me the [lid](part) of the [big](largest) [pot](object).
  grasp | cap | Hand me the [cap](part) from the [water bottle](object).
  grasp | carafe | Remove the [carafe](part) from the [coffee maker](object).
  grasp | knob | Lift the [pot lid](object) by its [knob](part).
  grasp | handles | Take both [handles](part) of the [stockpot](object).
  grasp | shaft | Hold the [screwdriver](object) by the [shaft](part) so I can take the grip.
  grasp | handles | Pass me the [scissors](object), [handles](part) in your gripper.
  grasp | leaves | Pick up the [pineapple](object) by the [leaves](part).
  grasp | handles | Grab the [shopping bag](object) [on](on) the [counter](anchor) by its [handles](part).
  grasp | head | Hold the [key](object) by its [head](part).
  grasp | handle | Take the [handle](part) of the [leftmost](left) [mug](object).
  grasp | body | Grip the [body](part) of the [second](second) [bottle](object) from the [right](right).
  grasp | battery | Fetch the [battery](part) off the [cordless drill](object).
  grasp | cable | I'd like you to hold the [cable](part) of the [iron](object) out of the way.
  grasp | handle | Pick any [mug](any) up by the [handle](part).
  pull | cord | Pull the [cord](part) on the [blinds](object).
  pull | chain | Tug the [chain](part) of the [ceiling fan](object).
  pull | pin | Pull out the [pin](part) of the [fire extinguisher](object).
  pull | paper tray | Slide out the [paper tray](part) of the [printer](object).
  pull | tab | Draw the [tab](part) of the [tape measure](object) out to the wall.
  pull | crumb tray | Pull the [crumb tray](part) from the [toaster](object).
  pull | starter cord | yank the [starter cord](part) on the [mower](object)
  pull | drawstring | Tighten the [drawstring](part) of the [trash bag](object).
  pull | laces | Pull the [laces](part) of the [left](left) [shoe](object).
  pull | antenna | Extend the [antenna](part) on the [radio](object).
  pull | knob | Pull the [knob](part) of the [third](third) [drawer](object) from the [top](top).
  push | plunger | Push the [plunger](part) of the [french press](object) down.
  push | bolt | Slide the [bolt](part) on the [gate](object) across.
  push | footrest | Shove the [footrest](part) of the [recliner](object) back in.
  push | bar | Push the [bar](part) on the [fire door](object).
  push | base | Nudge the [base](part) of the [lamp](object) a little further back.
  push | telescopic handle | Push the [suitcase](object)'s [telescopic handle](part) down.
  press | space bar | Press the [space bar](part) on the [keyboard](object).
  press | left button | Click the [left button](part) of the [mouse](object).
  press | enter key | Hit the [enter key](part) on the [laptop](object).
  press | shutter button | Push the [shutter button](part) on the [camera](object).
  press | reset button | Hold the [reset button](part) of the [router](object) for ten seconds.
  press | door release button | Press the [door release button](part) on the [microwave](object).
  press | volume button | tap the [volume button](part) on the [remote](object)
  press | top arm | Press down on the [top arm](part) of the [stapler](object).
  press | nozzle | Push the [nozzle](part) of the [spray can](object).
  press | flush button | Press the [flush button](part) of the [toilet](object).
  press | bell | Ring the [bell](part) on the [bike](object).
  open | door | Open the [door](part) of the [washing machine](object).
  open | flap | Lift the [flap](part) of the [envelope](object).
  open | latch | Undo the [latch](part) on the [toolbox](object).
  open | battery cover | Open the [battery cover](part) of the [remote control](object).
  open | front pocket | Could you open the [front pocket](part) of my [rucksack](object)?
  open | boot | Pop the [boot](part) of the [car](object).
  open | detergent drawer | Open the [detergent drawer](part) on the [washer](object).
  open | buckle | Unfasten the [buckle](part) of the [belt](object).
  open | jaws | Spread the [jaws](part) of the [clamp](object).
  open | cover | Open the [cover](part) of the [blue](colour) [notebook](object).
  close | flaps | Fold the [flaps](part) of the [cardboard box](object) shut.
  close | door | Close the [door](part) of the [microwave](object).
  close | zip | Do up the [zip](part) on the [sports bag](object).
  close | clasp | Snap the [clasp](part) of the [purse](object) closed.
  close | valve | Shut the [valve](part) on the [radiator](object).
  cut | stems | Trim the [stems](part) of the [flowers](object).
  cut | crust | Cut the [crust](part) off the [sandwich](object).
  cut | tag | Snip the [tag](part) off the [new](unknown) [shirt](object).
  cut | top | Chop the [top](part) off the [carrot](object).
  cut | leaves | Prune the [leaves](part) of the [houseplant](object).
  place | drip tray | Set the cup on the [drip tray](part) of the [coffee machine](object).
  place | tray | Put the paper in the [printer](object)'s [tray](part).
  place | drum | Load the towels into the [drum](part) of the [dryer](object).
  place | burner | Stand the pan on the [burner](part) of the [stove](object).
  place | top | Leave the keys on the [top](part) of the [dresser](object).
  place | basket | Put the groceries in the [basket](part) of the [bicycle](object).
  place | pocket | Slip the phone into the [pocket](part) of the [coat](object).
  use | claw | Lever the nail out with the [claw](part) of the [hammer](object).
  use | eraser | Rub it out with the [eraser](part) on the [pencil](object).
  use | dial | Turn the [dial](part) of the [thermostat](object) up a notch.
  use | crank | Wind the [crank](part) on the [can opener](object).
  use | rough side | Scour the pot with the [rough side](part) of the [sponge](object).
  use | edge | Rule the line along the [edge](part) of the [ruler](object).
  find | hinge | Where is the [hinge](part) of the [door](object)?
  find | label | Show me the [label](part) on the [wine bottle](object).
  find | lens | Point to the [lens](part) of the [camera](object).
  find | headboard | Locate the [headboard](part) of the [bed](object).
  find | keyhole | Find the [keyhole](part) on the [padlock](object).
  find | drain | the [drain](part) of the [sink](object)
  find | rungs | Can you outline the [rungs](part) of the [ladder](object)?
  find | hands | Highlight the [clock](object)'s [hands](part).
  find | saddle | Which pixels are the [saddle](part) of the [bike](object)?
  find | wick | I'm looking for the [wick](part) of the [candle](object).
  find | strings | Segment the [strings](part) on the [guitar](object).
  find | teeth | Mark the [teeth](part) of the [comb](object).
  find | canopy | Show the [canopy](part) of the [umbrella](object).
  find | barcode | wheres the [barcode](part) on the [cereal box](object)
  find | soleplate | Where's the [soleplate](part) of the [iron](object)?
  find | tank | Look at the [tank](part) of the [toilet](object).
  find | chuck | Point out the [chuck](part) on the [drill](object).
  find | ear cups | [headphones](object), [ear cups](part)
  find | sill | Go to the [sill](part) of the [window](object).
  find | sleeve | Find the [sleeve](part) of the [striped](look) [sweater](object).
  find | webcam | On the [laptop](object), where's the [webcam](part)?
  find | vents | Show me the [vents](part) on the [heater](object).
  find | gauge | Can you see the [gauge](part) on the [air pump](object)?
  find | propellers | Locate the [propellers](part) of the [drone](object).
  find | tail | Where's the [tail](part) of the [cat](object)?
  find | collar | I need to see the [collar](part) on the [dog](object).
  find | petals | Point at the [petals](part) of the [yellow](colour) [flower](object).
  find | terminals | Zoom in on the [terminals](part) of the [battery](object).
  find | threads | Where are the [threads](part) on this [bolt](object)?
  find | visor | Show me the [visor](part) of the [helmet](object).
  find | bubble | find the [bubble](part) in the [spirit level](object)
  find | deck | Mark the [deck](part) of the [skateboard](object).
  find | bezel | Which bit is the [bezel](part) of the [watch](object)?
  find | charging port | Where is the [charging port](part) on my [earbuds case](object)?
  find | tabletop | Outline the [tabletop](part) of the [round](look) [table](object).
  find | pages | Let me see the [pages](part) of the [book](object) [under](under) the [lamp](anchor).
  find | pivot | Identify the [pivot](part) of the [scissors](object).
  find | footrest | The [stool](object) [in front of](before) the [counter](anchor): show me its [footrest](part).
  find | handle | Find the [handle](part) of the [cup](object) [between](between) the [kettle](anchor) and the [toaster](anchor).
  find | cap | Where is the [cap](part) of the [bottle](object) [to the left of](left-of) the [bowl](anchor)?
  find | lid | Show me the [lid](part) of the [jar](object) [with](holding) the [cookies](anchor) in it.
  find | blade | Point to the [blade](part) of the [knife](object) [right of](right-of) the [plate](anchor).
  find | seat | Highlight the [seat](part) of the [chair](object) [farthest from](far-from) the [window](anchor).
  find | spout | [spout](part) of the [teapot](object) please, not the [white](not-colour) one
  find | handles | Show me the [handles](part) of all the [drawers](any).
  find | body | Not the handle, the [body](part) of the [mug](object).
  find | base | Ignore the lid and show me the [base](part) of the [saucepan](object).
  find | opening | Where's the [opening](part) of the [shortest](shortest) [vase](object)?
  find | pull tab | I can't find the [pull tab](part) on this [can](object).
  find | cork | Can you spot the [cork](part) in the [dark green](colour) [bottle](object)?
  find | stem | Indicate the [stem](part) of the [apple](object).
  find | knobs | [oven](object) [knobs](part)
  find | lens | Which part of the [projector](object) does the image come out of?
  find | lens | What part of the [webcam](object) should I look into?
  find | lens | Where does the beam leave the [flashlight](object)?
  find | lenses | Which part of the [sunglasses](object) do you see through?
  find | lenses | What part of the [goggles](object) shields the eyes?
  use | rungs | Where do my feet go on the [ladder](object)?
  use | rungs | To reach the shelf from the [step ladder](object), what do I stand on?
  grasp | handlebar | Which part of the [bicycle](object) do I steer with?
  grasp | handlebar | Where do I hold on when riding the [scooter](object)?
  find | drain | Where does the water leave the [bathtub](object)?
  find | drain | Which part of the [sink](object) does the plunger go over?
  grasp | whole | To wipe the table with the [sponge](object), where do I hold it? Anywhere on it is fine.
  grasp | whole | Take the entire [apple](object) in the gripper.
  grasp | whole | Where do I grip the [tennis ball](object) to throw it for the dog?
  grasp | whole | To dry the plate with the [dish cloth](object), what do I pick up?
  grasp | whole | Grab the whole [pillow](object), no particular part.
  grasp | whole | To rub the pencil marks off the page with the [eraser](object), what do I hold?
  grasp | whole | I'm putting the [orange](object) in the fruit bowl; what should the gripper close around?
  grasp | whole | To stack the [red](colour) [block](object) on the blue one, what is touched first?
  grasp | whole | Washing my hands with the [bar of soap](object), what do I take hold of?
  find | whole | Show me all of the [kettle](object), not just the handle.
  find | whole | Outline the entire [chair](object), legs and all.
  find | whole | I mean the whole [laptop](object) rather than its screen.
  find | whole | Mark every part of the [bicycle](object).
  find | whole | not only the lid i want the complete [jar](object)
  find | whole | Segment the [lamp](object) from top to bottom.
  grasp | handle | To move the eggs from the [pan](object) onto the plate, what do I lift?
  grasp | handle | The bottle is open and the corkscrew is done with; now where do I hold the [decanter](object) to serve?
  grasp | handle | With the tomato on the cutting board and the [knife](object) beside it, what do I grip to start slicing?
  grasp | handle | To drain the pasta from the [pot](object) into the colander, where do my hands go?
  grasp | handle | I have a wine bottle and this [corkscrew](object). Which part of the tool do I hold?
  grasp | handle | For grating cheese over the bowl, where do I steady the [grater](object)?
  grasp | handle | To water the basil with the [jug](object), where should the gripper make contact?
  grasp | handle | There's a nail, a board and that [hammer](object). What do I pick up to drive it home?
  grasp | handle | To iron the shirt on the board, what part of the [steam iron](object) do I take?
  grasp | handle | Roll out the dough with the [rolling pin](object): where do the palms go?
  grasp | handle | To loosen the nut on the bike, where do I hold the [spanner](object) for most leverage?
  grasp | handle | Emptying the [pail](object) into the sink, what do I lift it by?
  grasp | handle | to get the tin open with the [can opener](object) what do i squeeze
  grasp | handle | When I scrub the toilet with the [brush](object), which end stays clean for my hand?
  grasp | handle | To tip the [mug](object) out into the sink, where should I hold it?
  grasp | handle | If the tea goes from the [teapot](object) to the cups, which part is in my hand?
  grasp | handle | Clearing leaves off the path with the [rake](object), where do I grip?
  grasp | handle | To snip the wire on the reel, where are the [cutters](object) held?
  open | handle | The butter is on the table and belongs in the [fridge](object). What do I pull first?
  open | handle | To move the cake from the counter into the [oven](object), which part must be touched before anything else?
  open | handle | Before I can put the knife away in the [drawer](object), where do I pull?
  open | handle | I've got a mug in one hand and need the [cupboard](object) open; where does the other hand go?
  open | handle | To take the bin bag outside, what do I press on the [back door](object)?
  open | lid | To spoon coffee from the [tin](object) into the cafetiere, what comes off first?
  open | lid | The ladle is ready but the [casserole](object) is covered. What do I lift?
  open | lid | To scrape the plate into the [garbage can](object), which part do I raise beforehand?
  open | lid | Dipping the brush in the [paint tin](object) means removing what?
  grasp | body | To fill the dog's bowl from the [bottle](object), where do I grip?
  grasp | body | Pouring the [beer can](object) into a glass, which part is in the hand?
  grasp | body | To squirt [dish soap](object) on the sponge, where do I squeeze?
  grasp | body | To shake the [cereal box](object) into the bowl, where should it be held?
