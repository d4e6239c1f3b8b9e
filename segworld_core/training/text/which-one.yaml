# Written by a model: marked sentences that say which thing is meant, replies to "Which one?", and qualifier-like words that are not qualifiers.
marked: |
  grasp | * | Get me a [mug](object). The [green](colour) one.
  find | * | Point to the [navy](colour) [binder](object).
  find | * | Locate the [stapler](object) that is [bright red](colour).
  grasp | * | I'm after the [Nalgene](object), it's [purple](colour).
  find | * | Identify the [teal](colour) [ramekin](object).
  grasp | * | um the [towel](object) the [pale yellow](colour) one can you grab it
  grasp | * | pick [black](colour) [flux pen](object)
  sit | * | I'd like to sit in the [mustard](colour) [armchair](object).
  grasp | * | Pass the [cream](colour) [cushion](object), would you?
  find | * | Find the [bowl](object) whose colour is [turquoise](colour).
  grasp | * | My [thermos](object) is [dark grey](colour). Could you fetch it?
  find | * | Point to all the [orange](colour) [cones](any).
  grasp | * | Any [pen](any) will do as long as it's [blue](colour).
  open | * | Open the [locker](object) that's painted [olive green](colour).
  find | * | Locate the [black and white](colour) [fiducial cube](object).
  grasp | * | Hand over the [wooden](material) [spatula](object).
  find | * | Point to the [bowl](object) made of [stainless steel](material).
  grasp | * | I need a [jug](object), the [glass](material) one.
  find | * | Identify the [cast iron](material) [skillet](object).
  grasp | * | Bring the [mallet](object). I mean the [rubber](material) one.
  find | * | Find the [planter](object) that is made from [terracotta](material).
  clean | * | Wipe down the [leather](material) [recliner](object).
  grasp | * | could you get the uh [wicker](material) [basket](object)
  find | * | Locate the [acrylic](material) [test coupon](object).
  grasp | * | A [ceramic](material) [plate](any), please, it's going in the microwave.
  find | * | Which [ruler](object) is the [metal](material) one?
  grasp | * | Fetch the [brass](material) [standoffs](any) for me.
  place | * | Set the loaf on the [bamboo](material) [cutting board](object).
  find | * | Point out the [copper](material) [moka pot](object).
  grasp | * | I'm cold, bring the [wool](material) [throw](object).
  grasp | * | Take away the [empty](look) [glasses](any).
  find | * | Point to the [mug](object) [with flowers on it](look).
  close | * | Shut the [drawer](object) that's [hanging open](look).
  find | * | Locate the [striped](look) [tea cosy](object).
  grasp | * | Throw out the [banana](object) that has gone [spotty](look).
  clean | * | Wash the [pan](object). The [greasy](look) one.
  find | * | Identify the [tile](object) that is [cracked](look).
  grasp | * | I want an [unopened](look) [Pepsi](any).
  turn off | * | Switch off the [monitor](object) that's [still lit up](look).
  find | * | Find the [cup](object) that is [upside down](look).
  grasp | * | Can I have the [round](look) [Pyrex](object)?
  find | * | Point at the [bottle](object) [lying on its side](look).
  grasp | * | get the [rusty](look) [hex key](object) and bin it
  find | * | Locate the [box](object) [labelled fragile](look).
  grasp | * | Give me the [transparent](look) [organiser](object).
  find | * | Point to a [marker](any) that isn't [black](not-colour).
  grasp | * | Any [folder](any) except the [yellow](not-colour) one.
  find | * | Locate the [blocks](any) that are not [green](not-colour).
  grasp | * | Get a [towel](any). Leave the [white](not-colour) ones alone.
  grasp | * | I'll take a [Skittle](any), anything other than [purple](not-colour).
  find | * | Identify every non-[blue](not-colour) [wire](any).
  grasp | * | Not the [pink](not-colour) [sponge](object), the [green](colour) one.
  sit | * | Find me a [chair](any) to sit on, just avoid the [beige](not-colour) one.
  grasp | * | Collect all the [Duplo bricks](any) apart from the [orange](not-colour) ones.
  grasp | * | pass a [highlighter](any) no [yellow](not-colour) though
  find | * | Point to the [plates](any), excluding the [grey](not-colour) one.
  grasp | * | I'd like the [white](colour) [bowl](object) rather than the [brown](not-colour).
  grasp | * | Fetch a [zip tie](any) in any colour but [black](not-colour).
  find | * | Find the [apple](object) that is neither [red](not-colour) nor [yellow](not-colour).
  grasp | * | Grab a [cable](any); skip the [light blue](not-colour) one.
  grasp | * | A [napkin](any) please, and I don't want a [gold](not-colour) one.
  find | * | Locate a [poker chip](any), ignoring the [white](not-colour) ones.
  grasp | * | Use your gripper to lift the [blue](colour) [peg](object) instead of the [red](not-colour) one.
  grasp | * | Pack up the [notebooks](any), all bar the [maroon](not-colour) one.
  grasp | * | Get me a [glass](any) that isn't [dirty](not-look).
  find | * | Point to a [bowl](any) that is not made of [plastic](not-look).
  grasp | * | Bring a [plate](any), just not the [chipped](not-look) one.
  grasp | * | Any [spoon](any) other than a [metal](not-look) one, it'll scratch the pan.
  find | * | Locate the [jars](any) that aren't [empty](not-look).
  grasp | * | I need a [rag](any). Not a [wet](not-look) one.
  find | * | Identify the [drill bit](object) that is not [broken](not-look).
  grasp | * | a [Sprite](any) please but not the [dented](not-look) one
  grasp | * | Hand me a [cushion](any), anything except the [checked](not-look) one.
  find | * | Find all the [gears](any) besides the [nylon](not-look) ones.
  grasp | * | Take the [ceramic](material) [mug](object), not the [enamel](not-look) one.
  sit | * | I want a [stool](any) to sit on, and please not the [wooden](not-look) one.
  grasp | * | Pick out a [peach](any), avoiding the [bruised](not-look) ones.
  find | * | Point to every [envelope](any), leaving out the [torn](not-look) ones.
  grasp | * | Get a [nail](any) that hasn't been [bent](not-look).
  grasp | * | Fetch the [plain](look) [tablecloth](object) instead of the [floral](not-look) one.
  find | * | Locate a non-[transparent](not-look) [container](any).
  grasp | * | Bring me a [cup](any). No [paper](not-look) ones.
  grasp | * | Clear away the [bottles](any) unless they're [full](not-look).
  grasp | * | I need a [tin](any), but stay away from the [square](not-look) one.
  grasp | * | Get me a [drink](any), anything but [coffee](not-object).
  find | * | Point to a [fruit](any) that is not a [banana](not-object).
  grasp | * | Any [snack](any) except [crisps](not-object).
  find | * | Locate all the [tools](any) other than the [hammer](not-object).
  grasp | * | I'd love a [soft drink](any), just no [Red Bull](not-object).
  grasp | * | Put away the [cutlery](any) but leave the [knives](not-object).
  find | * | Identify the [vegetables](any), excluding [onions](not-object).
  grasp | * | Not the [fork](not-object), the [spoon](object).
  grasp | * | Bring the [pliers](object) rather than the [wire strippers](not-object).
  sit | * | Find me a [seat](any) to sit on that's not a [stool](not-object).
  grasp | * | some [fruit](any) please I can't have [kiwi](not-object) though
  turn off | * | Turn off all the [appliances](any) apart from the [fridge](not-object).
  grasp | * | Hand me a [writing tool](any), so long as it isn't a [pencil](not-object).
  find | * | Point to the [electronics](any), ignoring the [Raspberry Pi](not-object).
  grasp | * | I asked for the [mustard](object), not the [ketchup](not-object).
  grasp | * | Fetch a [chocolate bar](any). Anything besides a [Snickers](not-object).
  grasp | * | Can I have [water](any) instead of [juice](not-object)?
  find | * | Find a [fastener](any) that is neither a [rivet](not-object) nor a [nail](not-object).
  clean | * | Dust the [furniture](any), with the exception of the [piano](not-object).
  grasp | * | Grab a [condiment](any), but skip the [sriracha](not-object).
  find | * | Point to the [leftmost](left) [can](object).
  grasp | * | Give me the [mug](object) on the [left](left).
  open | * | Open the [left-hand](left) [cupboard](object).
  find | * | Locate the [servo](object) that is [furthest to the left](left).
  grasp | * | There are two [remotes](object). I want the [left](left) one.
  turn on | * | On your [left](left) there's a [lamp](object); switch it on.
  find | * | Identify the first [pipette](object) from the [left](left).
  grasp | * | the [Sharpie](object) over on the far [left](left) yeah grab that
  find | * | Find the [chair](object) on the [left](left) side of the image.
  pull | * | pull [left](left) [toggle clamp](object)
  find | * | Point to the [rightmost](right) [spice jar](object).
  grasp | * | Take the [bowl](object) on the [right](right).
  turn off | * | Turn off the [right-hand](right) [burner](object).
  find | * | Locate the [dongle](object) at the far [right](right).
  grasp | * | Fetch a [screwdriver](object) for me, the one all the way to the [right](right).
  clean | * | Of the two [monitors](object), wipe the [right](right) one.
  find | * | Identify the [Fanta](object) that is on the [right](right) side.
  grasp | * | To my [right](right) you'll see a [clipboard](object). Pass it here.
  press | * | press the [light switch](object) on the [right](right) right now
  find | * | Find the [right-most](right) [gauge block](object).
  find | * | Point to the [middle](middle) [cushion](object).
  open | * | Open the [drawer](object) in the [middle](middle).
  grasp | * | Of those three [bottles](object), I want the [centre](middle) one.
  find | * | Locate the [central](middle) [vial](object).
  grasp | * | Get the [chisel](object) that's in the [center](middle) of the row.
  place | * | Put the books on the [middle](middle) [shelf](object).
  find | * | Identify the [puck](object) that is [in between the other two](middle).
  grasp | * | [Mason jar](object), [middle](middle) one, bring it over.
  sit | * | I'll sit on the [bar stool](object) in the [centre](middle).
  find | * | Find the [centermost](middle) [Jenga block](object).
  turn on | * | light the [middle](middle) [burner](object) for me
  grasp | * | Pick up the [tomato](object) right in the [middle](middle).
  find | * | Point at the [picture](object) hanging dead [centre](middle).
  open | * | Pull open the [top](top) [drawer](object).
  find | * | Point to the [uppermost](top) [shelf](object).
  grasp | * | Take the [plate](object) at the [top](top) of the stack.
  find | * | Locate the [highest](top) [parts bin](object).
  open | * | Open the [oven](object), the [upper](top) one.
  grasp | * | Hand me the [topmost](top) [magazine](object).
  find | * | Identify the [sticky note](object) that is [highest up](top).
  close | * | that [cabinet](object) up [top](top) needs closing
  grasp | * | Lift off the [Systainer](object) at the very [top](top).
  place | * | The mail goes in the [upper](top) [letter tray](object).
  open | * | Open the [bottom](bottom) [drawer](object), please.
  find | * | Point to the [lowest](bottom) [hook](object).
  grasp | * | I need the [book](object) at the [bottom](bottom) of the pile.
  find | * | Locate the [lower](bottom) [hinge plate](object).
  place | * | Stow it on a [shelf](object). Use the [bottom](bottom) one.
  find | * | Identify the [bottommost](bottom) [crate](object).
  close | * | close the [locker](object) [lowest down](bottom)
  pull | * | Slide out the [lower](bottom) [dishwasher rack](object).
  find | * | Find the [rack server](object) that is at the very [bottom](bottom).
  clean | * | The [lowest](bottom) [shelf](object) is filthy, give it a wipe.
  grasp | * | Hand me the [nearest](nearest) [pen](object).
  find | * | Point to the [cup](object) [closest](nearest) to the camera.
  grasp | * | Take the [yogurt](object) in [front](nearest).
  find | * | Locate the [foremost](nearest) [Lego brick](object).
  sit | * | I need to sit down, whichever [chair](object) is [closest](nearest).
  find | * | Identify the [bottle](object) in the [foreground](nearest).
  grasp | * | grab the [nearer](nearest) [Allen key](object)
  turn on | * | Turn on the [front](nearest) [burner](object).
  grasp | * | Get a [LaCroix](object), the one [nearest](nearest) to you.
  find | * | Find the [calibration target](object) that is [closest](nearest) to the viewer.
  grasp | * | Pick up the [closer](nearest) of the two [wrenches](object).
  place | * | Drop this in the [bin](object) [nearest](nearest) me.
  find | * | Point to the [farthest](farthest) [chair](object).
  grasp | * | Get the [jam](object) at the [back](farthest).
  find | * | Locate the [beaker](object) [furthest](farthest) from the camera.
  turn off | * | Turn the [rear](farthest) [burner](object) off.
  find | * | Identify the [plant](object) in the [background](farthest).
  grasp | * | I want the [Chobani](object) that's [furthest away](farthest).
  open | * | Open the [far](farthest) [window](object), would you?
  find | * | Find the [most distant](farthest) [traffic cone](object).
  grasp | * | Bring me a [tin](object). The one way at the [back](farthest).
  clean | * | wipe the [table](object) [farthest](farthest) from me
  grasp | * | Reach for the [rearmost](farthest) [cuvette](object).
  find | * | Point at the [speaker](object) at the [far end](farthest).
  grasp | * | Fetch the [big](largest) [pot](object).
  find | * | Point to the [largest](largest) [box](object).
  grasp | * | I need a [bowl](object), the [biggest](largest) you can see.
  find | * | Locate the [larger](largest) of the two [bearings](object).
  cut | * | Slice the [huge](largest) [tomato](object).
  find | * | Identify the [C-clamp](object) that is the [largest](largest) in size.
  grasp | * | gimme the [bigger](largest) [Tupperware](object)
  place | * | Toss it in the [large](largest) [bin](object).
  grasp | * | Which [cookie](object) is [biggest](largest)? Bring me that one.
  find | * | Find the [giant](largest) [beanbag](object).
  grasp | * | Pass me the [little](smallest) [spoon](object).
  find | * | Point to the [smallest](smallest) [washer](object).
  grasp | * | Get the [saucepan](object), the [smaller](smallest) one.
  find | * | Locate the [tiny](smallest) [grub screw](object).
  use | * | Use the [small](smallest) [Torx driver](object) for that.
  find | * | Identify the [potato](object) that is [smallest](smallest).
  grasp | * | I'm not very hungry so just the [tiniest](smallest) [muffin](object)
  open | * | Open the [littlest](smallest) [parcel](object) first.
  find | * | Find the [smaller](smallest) of the [matryoshka dolls](object).
  grasp | * | Could you bring the [mini](smallest) [whisk](object)?
  find | * | Point to the [tallest](tallest) [bottle](object).
  grasp | * | Bring the [tall](tallest) [vase](object).
  find | * | Locate the [graduated cylinder](object) that is [tallest](tallest).
  grasp | * | I'd like a [glass](object). The [taller](tallest) one.
  turn on | * | Switch on the [tall](tallest) [lamp](object).
  find | * | Identify the [taller](tallest) of the two [candlesticks](object).
  grasp | * | move whichever [plant](object) is [tallest](tallest) out to the porch
  find | * | Find the [canister](object) with the [greatest height](tallest).
  sit | * | Let me sit on the [taller](tallest) [stool](object).
  grasp | * | Take the [Hydro Flask](object) that stands [tallest](tallest).
  open | * | Open the [tall](tallest) [cupboard](object).
  find | * | Show me the [tallest](tallest) [tripod](object) here.
  find | * | Point to the [shortest](shortest) [candle](object).
  grasp | * | Hand me the [short](shortest) [tumbler](object).
  find | * | Locate the [shorter](shortest) of the two [spacers](object).
  grasp | * | Get a [jar](object), the [shortest](shortest) there is.
  find | * | Identify the [bottle](object) that is [least tall](shortest).
  grasp | * | the [shorter](shortest) [stepladder](object) is fine bring that
  sit | * | My niece can sit on the [short](shortest) [stool](object).
  find | * | Find the [dowel](object) that is the [shortest](shortest).
  pour | * | Pour from the [shorter](shortest) [pitcher](object).
  grasp | * | Whichever [vase](object) is [shortest](shortest), fetch it.
  find | * | Point at the [cactus](object) with the [lowest height](shortest).
  grasp | * | pick [shortest](shortest) [Erlenmeyer flask](object)
  open | * | Open the [second](second) [drawer](object) from the [top](top).
  find | * | Point to the [second](second) [mug](object) from the [left](left).
  grasp | * | Counting from the [right](right), take the [second](second) [book](object).
  find | * | Locate the [2nd](second) [Falcon tube](object) from the [right](right).
  grasp | * | Bring the [second](second) [largest](largest) [bowl](object).
  find | * | Identify the [second](second) [closest](nearest) [chair](object).
  place | * | Put it on the [shelf](object) [second](second) from the [bottom](bottom).
  grasp | * | I want a [socket](object), the [second](second) [smallest](smallest).
  find | * | Find the [bottle](object) that is [second](second) [tallest](tallest).
  grasp | * | uh the [second](second) [can](object) from the [front](nearest) grab it
  find | * | Point to the [second](second) [farthest](farthest) [marker cube](object).
  press | * | Flip [switch](object) [number two](second) from the [left](left).
  grasp | * | Get the [second](second) [shortest](shortest) [bolt](object).
  open | * | Try the [second](second) [drawer](object) [down](top).
  find | * | Locate the [second](second) [highest](top) [peg](object).
  find | * | Point to the [third](third) [jar](object) from the [left](left).
  open | * | Open the [third](third) [drawer](object) from the [bottom](bottom).
  grasp | * | From the [right](right), the [third](third) [binder](object). Bring it here.
  find | * | Locate the [3rd](third) [relay](object) from the [top](top).
  grasp | * | Hand me the [third](third) [biggest](largest) [spanner](object).
  find | * | Identify the [third](third) [nearest](nearest) [stool](object).
  place | * | It belongs on the [third](third) [shelf](object) [up](bottom).
  grasp | * | get the [Nespresso pod](object) that's [third](third) from the [right](right)
  find | * | Find the [third](third) [cup](object) counting from the [back](farthest).
  turn off | * | Switch off the [third](third) [breaker](object), starting at the [left](left).
  grasp | * | Take the [third](third) [smallest](smallest) [measuring spoon](object).
  find | * | Point at the [third](third) [tallest](tallest) [trophy](object).
  open | * | The [locker](object) to open is the [third](third) one in from the [left](left).
  find | * | Locate the [book](object) that is [third](third) from the [top](top) of the stack.
  grasp | * | pick [third](third) [wafer cassette](object) from [front](nearest)
  find | * | Identify the [third](third) [shortest](shortest) [pencil](object).
  clean | * | Wipe the [third](third) [desk](object) from the [right](right).
  grasp | * | I need the [third](third) [lowest](bottom) [tote](object).
  find | * | Point to the [fourth](fourth) [bottle](object) from the [right](right).
  open | * | Pull out the [fourth](fourth) [drawer](object) from the [top](top).
  find | * | Locate the [4th](fourth) [DIP switch](object) from the [left](left).
  grasp | * | Starting on the [left](left), bring me the [fourth](fourth) [spice jar](object).
  find | * | Identify the [fourth](fourth) [shelf](object) from the [bottom](bottom).
  grasp | * | Get me a [DVD](object). It's the [fourth](fourth) from the [right](right).
  find | * | Find the [fourth](fourth) [largest](largest) [gear](object).
  sit | * | I'll take the [fourth](fourth) [chair](object) from the [front](nearest) and sit there.
  grasp | * | the [fourth](fourth) [plate](object) [down](top) can you get that
  find | * | Point at the [cryovial](object) that is [fourth](fourth) from the [back](farthest).
  open | * | Open [locker](object) [number four](fourth), counting from the [left](left).
  grasp | * | Pass the [fourth](fourth) [smallest](smallest) [collet](object).
  find | * | Locate the [fourth](fourth) [closest](nearest) [can](object) to the camera.
  place | * | Hang it on the [fourth](fourth) [hook](object) from the [right](right).
  find | * | Identify the [fourth](fourth) [tallest](tallest) [candle](object).
  grasp | * | pick [4th](fourth) [sample puck](object) from [left](left)
  press | * | Hit the [fourth](fourth) [rocker switch](object) from the [bottom](bottom).
  find | * | Going from the [right](right), which [egg](object) is the [fourth](fourth)?
  grasp | * | Fetch the [fourth](fourth) [leftmost](left) [folder](object).
  find | * | Point to the [fourth](fourth) [lowest](bottom) [rung](object).
  grasp | * | Get the [mug](object) [next to](beside) the [toaster](anchor).
  find | * | Point to the [pen](object) [beside](beside) the [open laptop](anchor).
  find | * | Locate the [breadboard](object) [near](beside) the [oscilloscope](anchor).
  grasp | * | My [keys](object) are [by](beside) the [fruit bowl](anchor), can you bring them?
  find | * | Identify the [chair](object) [closest to](beside) the [window](anchor).
  grasp | * | [Next to](beside) the [Keurig](anchor) there's a [spoon](object). Grab it.
  find | * | Find the [block](object) that is [adjacent to](beside) the [yellow cylinder](anchor).
  turn on | * | Turn on the [lamp](object) [alongside](beside) the [sofa](anchor).
  grasp | * | the [deburring tool](object) [right by](beside) the [vise](anchor) pass it over
  open | * | Open the [cupboard](object) [nearest](beside) the [fridge](anchor).
  find | * | Point to the [apple](object) [touching](beside) the [banana](anchor).
  grasp | * | Bring me the [book](object) [on](on) the [coffee table](anchor).
  find | * | Point to the [basket](object) [on top of](on) the [fridge](anchor).
  find | * | Locate the [Arduino](object) [resting on](on) the [antistatic mat](anchor).
  grasp | * | Take the [lemon](object) [off](on) the [cutting board](anchor).
  grasp | * | [On](on) the [desk](anchor) you'll find a [Kindle](object). I need it.
  find | * | Identify the [cube](object) [stacked on](on) the [blue block](anchor).
  grasp | * | Get a [towel](object), the one [hanging on](on) the [radiator](anchor).
  find | * | Find the [figurine](object) that is [atop](on) the [bookcase](anchor).
  clean | * | wash the [pan](object) [sitting on](on) the [hob](anchor)
  grasp | * | Fetch the [Nutella](object) [from](on) the [top shelf](anchor).
  grasp | * | Hand me the [spoon](object) [in](in) the [sugar bowl](anchor).
  find | * | Point to the [screws](any) [inside](in) the [plastic tub](anchor).
  grasp | * | Get the [milk](object) [out of](in) the [fridge](anchor).
  find | * | Locate the [thermocouple](object) that is [in](in) the [beaker](anchor).
  clean | * | Wash the [plates](any) [in](in) the [sink](anchor).
  grasp | * | [Inside](in) the [red toolbox](anchor) is a [centre punch](object); bring it.
  find | * | Identify the [ball](object) [contained in](in) the [basket](anchor).
  grasp | * | I'd like an [orange](any) [from](in) the [fruit bowl](anchor).
  find | * | Find the [bookmark](object) [tucked into](in) the [novel](anchor).
  grasp | * | the [scissors](object) they're [in](in) the [pen holder](anchor) get them please
  find | * | Point at the [widget](object) [within](in) the [cardboard box](anchor).
  grasp | * | Pull out the [box](object) [under](under) the [desk](anchor) and bring it here.
  find | * | Point to the [coaster](object) [beneath](under) the [wine glass](anchor).
  open | * | Open the [cupboard](object) [below](under) the [sink](anchor).
  find | * | Locate the [shop vac](object) [underneath](under) the [workbench](anchor).
  grasp | * | My [slippers](object) are [under](under) the [sofa](anchor). Fetch them.
  find | * | Identify the [drawer](object) that is [directly below](under) the [microwave](anchor).
  grasp | * | get the [invoice](object) from [under](under) the [stapler](anchor)
  turn off | * | [Beneath](under) the [monitor](anchor) there's a [Sonos](object), turn it off.
  find | * | Find the [shim](object) [lying under](under) the [steel plate](anchor).
  place | * | Throw it in the [bin](object) [underneath](under) the [counter](anchor).
  clean | * | Vacuum the [rug](object), the one [under](under) the [dining table](anchor).
  find | * | Point at the [outlet](object) [just below](under) the [light switch](anchor).
  open | * | Open the [cabinet](object) [above](above) the [stove](anchor).
  find | * | Point to the [clock](object) [over](above) the [door](anchor).
  find | * | Locate the [ring light](object) [mounted above](above) the [microscope](anchor).
  clean | * | Dust the [mirror](object) [hanging over](above) the [fireplace](anchor).
  place | * | Put the mugs on the [shelf](object) [above](above) the [kettle](anchor).
  find | * | Identify the [poster](object) that is [directly above](above) the [printer](anchor).
  turn on | * | [Over](above) the [bench](anchor) there's a [strip light](object). Turn it on.
  grasp | * | grab the [hacksaw](object) [up above](above) the [vise](anchor)
  find | * | Find the [magnet](object) [higher than](above) the [calendar](anchor).
  open | * | I meant the [drawer](object) [just above](above) the [oven](anchor), open that.
  find | * | Point at the [RealSense](object) [suspended over](above) the [turntable](anchor).
  grasp | * | Take down a [picture](object), the one [above](above) the [grey couch](anchor).
  press | * | Press the [e-stop](object) [above](above) the [lathe](anchor).
  grasp | * | Get the [honey](object) [behind](behind) the [cereal box](anchor).
  find | * | Point to the [router](object) [in back of](behind) the [TV](anchor).
  find | * | Locate the [can](object) [hidden behind](behind) the [pitcher](anchor).
  grasp | * | [Behind](behind) the [monitor](anchor) is my [YubiKey](object). Can you reach it?
  find | * | Identify the [plant](object) that is [at the back of](behind) the [armchair](anchor).
  grasp | * | the [WD-40](object) [just behind](behind) the [paint tins](anchor) get that
  close | * | Close the [window](object) [behind](behind) the [sofa](anchor).
  find | * | Find the [cylinder](object) [to the rear of](behind) the [green cube](anchor).
  grasp | * | Fetch a [cushion](object), the one that fell [behind](behind) the [radiator](anchor).
  find | * | Point at the [stool](object) [beyond](behind) the [kitchen island](anchor).
  turn off | * | Switch off the [power strip](object) [tucked behind](behind) the [desk](anchor).
  grasp | * | pick [pudding box](object) [behind](behind) [mustard](anchor)
  find | * | Locate the [Vitamix](object) [standing behind](behind) the [knife block](anchor).
  grasp | * | Take the [cup](object) [in front of](before) the [teapot](anchor).
  find | * | Point to the [keyboard](object) [in front of](before) the [left monitor](anchor).
  find | * | Locate the [encoder wheel](object) [just in front of](before) the [motor](anchor).
  sit | * | I'll sit on the [pouffe](object) [in front of](before) the [fire](anchor).
  find | * | Identify the [bottle](object) that stands [before](before) the [box](anchor).
  grasp | * | [In front of](before) the [microwave](anchor) there's a [Twix](object). Bring it.
  clean | * | hoover the [mat](object) [in front of](before) the [door](anchor)
  find | * | Find the [wedge](object) that is [ahead of](before) the [toy truck](anchor).
  grasp | * | Pass the [salt](object), it's [right in front of](before) the [casserole](anchor).
  push | * | Push in the [chair](object) [in front of](before) the [desk](anchor).
  find | * | Point at the [AprilTag](object) [directly in front of](before) the [robot base](anchor).
  grasp | * | I want the [jar](object) [on this side of](before) the [toaster](anchor).
  find | * | Locate the [candle](object) [placed in front of](before) the [mirror](anchor).
  place | * | Leave it on the [tray](object) [in front of](before) the [printer](anchor).
  grasp | * | Hand me the [fork](object) [to the left of](left-of) the [plate](anchor).
  find | * | Point to the [mouse](object) [left of](left-of) the [laptop](anchor).
  find | * | Locate the [hot plate](object) [on the left side of](left-of) the [centrifuge](anchor).
  open | * | Open the [cupboard](object) [on the left of](left-of) the [oven](anchor).
  find | * | Identify the [can](object) that is [immediately left of](left-of) the [Cheez-It box](anchor).
  grasp | * | [To the left of](left-of) the [sink](anchor) is a [Brillo pad](object). Get it.
  grasp | * | the [calipers](object) [just left of](left-of) the [drill](anchor) please
  find | * | Find the [book](object) [to the left of](left-of) the [globe](anchor).
  turn on | * | Turn on a [lamp](object), the one [left of](left-of) the [couch](anchor).
  find | * | Point at the [bowl](object) on the [kettle](anchor)'s [left](left-of).
  grasp | * | pick [spool](object) [left of](left-of) [Prusa](anchor)
  sit | * | Can I sit on the [chair](object) [on the left-hand side of](left-of) the [piano](anchor)?
  find | * | Locate every [nut](any) [to the left of](left-of) the [ruler](anchor).
  place | * | Use the [coaster](object) [left of](left-of) the [vase](anchor) to set my tea down.
  grasp | * | Get the [knife](object) [to the right of](right-of) the [bread](anchor).
  find | * | Point to the [speaker](object) [right of](right-of) the [television](anchor).
  find | * | Locate the [logic analyser](object) [on the right side of](right-of) the [power supply](anchor).
  open | * | Open the [drawer](object) [on the right of](right-of) the [dishwasher](anchor).
  find | * | Identify the [pear](object) that is [directly right of](right-of) the [white bowl](anchor).
  grasp | * | [To the right of](right-of) my [keyboard](anchor) there's a [Moleskine](object), bring it over.
  grasp | * | er the [Loctite](object) [just to the right of](right-of) the [clamp](anchor)
  find | * | Find the [frame](object) [to the right of](right-of) the [clock](anchor).
  press | * | Press the [switch](object) [on the right-hand side of](right-of) the [door](anchor).
  find | * | Point at the [glass](object) to the [bottle](anchor)'s [right](right-of).
  grasp | * | grasp [peg board insert](object) [right of](right-of) [fixture](anchor)
  clean | * | Clean the [shelf](object). It's the one [to the right of](right-of) the [window](anchor).
  find | * | Locate all the [dominoes](any) [right of](right-of) the [tape](anchor).
  pour | * | Pour from the [carafe](object) [to the right of](right-of) the [candles](anchor).
  find | * | Point to the [cup](object) [farthest from](far-from) the [kettle](anchor).
  sit | * | I want to sit in the [chair](object) [furthest from](far-from) the [door](anchor).
  find | * | Locate the [magnet](object) that is [far from](far-from) the [compass](anchor).
  grasp | * | Get the [bottle](object) [away from](far-from) the [stove](anchor), that one's cooler.
  find | * | Identify the [block](object) [most distant from](far-from) the [red bowl](anchor).
  grasp | * | Bring the [plant](object) that's [furthest away from](far-from) the [window](anchor).
  place | * | Put it on the [table](object) [farthest from](far-from) the [radiator](anchor).
  find | * | Find the [Petri dish](object) that is [not near](far-from) the [Bunsen burner](anchor).
  grasp | * | the [wrench](object) [a long way from](far-from) the [toolbox](anchor) pick that up
  open | * | Open the [window](object) [furthest from](far-from) the [crib](anchor).
  find | * | Point at the [marble](object) [at the greatest distance from](far-from) the [cup](anchor).
  turn on | * | Put a [lamp](object) on, the one [far away from](far-from) the [TV](anchor).
  grasp | * | pick [tote](object) [farthest from](far-from) [conveyor](anchor)
  find | * | Locate the [outlet](object) [further from](far-from) the [sink](anchor).
  grasp | * | Take the [Oreo](object) that's [nowhere near](far-from) the [pickles](anchor).
  find | * | Identify the [stool](object) that is [farther from](far-from) the [bandsaw](anchor).
  clean | * | Wipe the [desk](object) [well away from](far-from) the [printer](anchor).
  grasp | * | Which [mug](object) is [furthest from](far-from) the [laptop](anchor)? Bring that.
  find | * | Point to the [TurtleBot](object) [farthest away from](far-from) the [charging dock](anchor).
  turn off | * | Turn off the [burner](object) [furthest from](far-from) the [wall](anchor).
  grasp | * | Bring the [mug](object) [with](holding) the [spoon](anchor) in it.
  find | * | Point to the [plate](object) that [has](holding) a [sandwich](anchor) on it.
  find | * | Locate the [tray](object) [containing](holding) the [resistors](anchor).
  grasp | * | Get the [bowl](object) [full of](holding) [grapes](anchor).
  find | * | Identify the [rack](object) that [holds](holding) the [test tubes](anchor).
  clean | * | Clear and wipe the [table](object) [with](holding) the [pizza box](anchor) on top.
  grasp | * | I need a [jar](object). The one [with](holding) [paintbrushes](anchor) inside.
  find | * | Find the [chair](object) that [has](holding) a [jacket](anchor) draped over it.
  grasp | * | the [tub](object) that's [got](holding) the [wing nuts](anchor) in bring it here
  place | * | Put this on the [shelf](object) [holding](holding) the [cookbooks](anchor).
  find | * | Point at the [vase](object) [filled with](holding) [tulips](anchor).
  pull | * | Pull over the [cart](object) [carrying](holding) the [Tektronix](anchor).
  find | * | Locate the [box](object) [with](holding) a [tennis ball](anchor) in it.
  grasp | * | Fetch the [basket](object) that [contains](holding) the [red yarn](anchor).
  grasp | * | Get the [jar](object) [between](between) the [kettle](anchor) and the [toaster](anchor).
  find | * | Point to the [pen](object) [in between](between) the [phone](anchor) and the [notebook](anchor).
  find | * | Locate the [spacer](object) [sandwiched between](between) the [bearing](anchor) and the [pulley](anchor).
  sit | * | I'll sit on the [chair](object) [between](between) the [plant](anchor) and the [bookcase](anchor).
  find | * | Identify the [fruit](object) that lies [between](between) the [red cup](anchor) and the [blue cup](anchor).
  grasp | * | [Between](between) the [lamp](anchor) and the [clock](anchor) you'll see my [AirPods](object). Bring them.
  open | * | open the [cabinet](object) [between](between) the [fridge](anchor) and the [cooker](anchor)
  find | * | Find the [token](object) [midway between](between) the [dice](anchor) and the [cards](anchor).
  grasp | * | The [remote](object) is [wedged between](between) the [cushion](anchor) and the [armrest](anchor), get it out.
  find | * | Point at the [bottle](object) [flanked by](between) the [can](anchor) and the [carton](anchor).
  grasp | * | pick [dev board](object) [between](between) [multimeter](anchor) and [solder reel](anchor)
  place | * | Toss it into the [bin](object) [between](between) the [desk](anchor) and the [door](anchor).
  find | * | Locate the [Marmite](object) [between](between) the [jam](anchor) and the [peanut butter](anchor).
  grasp | * | Pass a [file](object), the one [in between](between) the [mallet](anchor) and the [spokeshave](anchor).
  turn on | * | Start the [fan](object) standing [between](between) the [sofa](anchor) and the [window](anchor).
  find | * | Identify the [sphere](object) [halfway between](between) the [cone](anchor) and the [cube](anchor).
  clean | * | Rinse the [glass](object) [between](between) the [tap](anchor) and the [dish rack](anchor).
  find | handle | Point to the [handle](part) of the [bottom](bottom) [drawer](object).
  open | door | Open the [left](left) [door](part) of the [fridge](object).
  find | door | Locate the [right](right) [door](part) of the [wardrobe](object).
  grasp | handle | Hold the [blue](colour) [mug](object) by its [handle](part).
  find | lid | Identify the [lid](part) of the [largest](largest) [pot](object).
  open | cap | Unscrew the [cap](part) on the [tallest](tallest) [bottle](object).
  turn on | knob | Turn the [second](second) [knob](part) from the [left](left) on the [stove](object) to light it.
  press | button | Press the [red](colour) [button](part) on the [remote](object).
  find | leg | Point at the [front](nearest) [leg](part) of the [stool](object).
  find | blade | Locate the [blade](part) of the [knife](object) [on](on) the [chopping board](anchor).
  pull | drawer | Pull the [dresser](object)'s [middle](middle) [drawer](part).
  clean | screen | Wipe the [screen](part) of the [laptop](object) on the [right](right).
  find | spout | Find the [spout](part) of the [copper](material) [kettle](object).
  grasp | handle | Take the [stockpot](object) by the [left](left) [handle](part).
  press | button | Push the [top](top) [button](part) of the [Nutribullet](object).
  find | jaw | Identify the [lower](bottom) [jaw](part) of the [gripper](object).
  close | door | Shut the [upper](top) [door](part) on the [fridge freezer](object).
  find | armrest | Point to the [right](right) [armrest](part) of the [office chair](object).
  push | back | Push the [back](part) of the [nearest](nearest) [chair](object).
  find | back | Locate the [back](part) of the [chair](object) at the [back](farthest).
  clean | top | Wipe the [top](part) of the [white](colour) [cabinet](object).
  find | bottom | Point to the [bottom](part) of the [left](left) [vase](object).
  grasp | stem | Pick up the [empty](look) [wine glass](object) by the [stem](part).
  find | trigger | Find the [trigger](part) on the [yellow](colour) [DeWalt](object).
  pull | handle | pull [handle](part) of [third](third) [drawer](object) from [top](top)
  find | wheel | Identify the [rear](farthest) [wheel](part) of the [trolley](object).
  press | pedal | Step on the [pedal](part) of the [metal](material) [bin](object).
  find | rim | Point to the [rim](part) of the [bowl](object) [behind](behind) the [sugar](anchor).
  turn off | switch | Use the [switch](part) on the [lamp](object) [by](beside) the [bed](anchor) to turn it off.
  find | dial | Locate the [big](largest) [dial](part) on the [signal generator](object).
  press | button | On the [microwave](object), hit the [bottom](bottom) [button](part).
  find | tip | Find the [tip](part) of the [soldering iron](object) [in](in) the [stand](anchor).
  open | lid | The [jar](object) in the [middle](middle): get its [lid](part) off.
  sit | cushion | Sit me on the [middle](middle) [cushion](part) of the [sofa](object).
  find | port | Point at the [leftmost](left) [port](part) on the [USB hub](object).
  grasp | neck | Grab the [neck](part) of the [green](colour) [bottle](object) [left of](left-of) the [corkscrew](anchor).
  find | head | Identify the [head](part) of the [smaller](smallest) [hammer](object).
  open | handle | Where do I pull to open the [lowest](bottom) [filing drawer](object)?
  grasp | handle | Where should I hold the [black](colour) [pan](object) on the [left](left)?
  find | shelf | Locate the [fourth](fourth) [shelf](part) from the [top](top) of the [bookcase](object).
  press | key | Tap the [rightmost](right) [key](part) on the [Stream Deck](object).
  find | nozzle | Point to the [brass](material) [nozzle](part) of the [Ender 3](object).
  clean | seat | Clean the [seat](part) of the [stool](object) that is [stained](look).
  find | handle | Show me the [handle](part) of the [cupboard](object) [above](above) the [microwave](anchor).
  pull | handle | Tug the [handle](part) on the [drawer](object) [under](under) the [hob](anchor).
  find | cap | Find the [cap](part) of the [marker](object) that isn't [blue](not-colour).
  push | lever | Push down the [right-hand](right) [lever](part) on the [toaster](object).
  find | knob | Identify the [centre](middle) [knob](part) of the [amplifier](object).
  open | flap | lift the [front](nearest) [flap](part) of the [carton](object)
  find | strap | Locate the [strap](part) of the [backpack](object) [in front of](before) the [locker](anchor).
  find | * | the [white](colour) one please
  find | * | [Dark green](colour).
  find | * | The [silver](colour) one, I think.
  find | * | oh sorry the [orange](colour) one
  find | * | It's [kind of reddish](colour).
  find | * | The [wooden](material) one.
  find | * | [glass](material) one
  find | * | I meant the one made of [steel](material).
  find | * | The one [with the stripes](look).
  find | * | Whichever is [clean](look).
  find | * | the [half full](look) one
  find | * | The one that's [open](look).
  find | * | [Left](left).
  find | * | The one on your [left](left), thanks.
  find | * | um far [left](left)
  find | * | The [right-hand](right) one.
  find | * | on the [right](right)
  find | * | Right, the [left](left) one.
  find | * | [Rightmost](right), please.
  find | * | The [middle](middle) one.
  find | * | in the [centre](middle)
  find | * | Go for the one in the [middle](middle).
  find | * | [Top](top) one.
  find | * | the [higher](top) of the two
  find | * | The [upper](top) one, if you can reach.
  find | * | At the [bottom](bottom).
  find | * | [lower](bottom) one yeah
  find | * | Just the [closest](nearest).
  find | * | The one at the [front](nearest).
  find | * | whichever's [nearer](nearest) to you
  find | * | The one at the [back](farthest).
  find | * | [Furthest](farthest) one.
  find | * | the [far](farthest) one
  find | * | The [big](largest) one!
  find | * | [bigger](largest) please
  find | * | Let's have the [largest](largest).
  find | * | The [little](smallest) one.
  find | * | [Smallest](smallest) will do.
  find | * | The [tall](tallest) one.
  find | * | hmm the [taller](tallest) one I guess
  find | * | The [tallest](tallest) of them.
  find | * | The [short](shortest) one.
  find | * | [shorter](shortest) one thanks
  find | * | Make it the [shortest](shortest).
  find | * | [Second](second) from the [left](left).
  find | * | the [second](second) one [down](top)
  find | * | The [second](second) [biggest](largest).
  find | * | [Third](third) from the [right](right).
  find | * | it's the [third](third) from the [bottom](bottom)
  find | * | The [third](third) one from the [front](nearest).
  find | * | [Fourth](fourth) from the [top](top).
  find | * | the [fourth](fourth) counting from the [left](left)
  find | * | The first one on the [right](right).
  find | * | The one [by](beside) the [sink](anchor).
  find | * | [next to](beside) the [Xbox](anchor)
  find | * | The one [on](on) the [tray](anchor).
  find | * | It's [on top of](on) the [printer](anchor).
  find | * | [In](in) the [drying rack](anchor).
  find | * | the one [inside](in) the [box](anchor)
  find | * | The one [under](under) the [newspaper](anchor).
  find | * | [below](under) the [shelf](anchor)
  find | * | The one [over](above) the [sink](anchor).
  find | * | [Above](above) the [desk](anchor).
  find | * | [behind](behind) the [kettle](anchor)
  find | * | That one hiding [behind](behind) the [plant](anchor).
  find | * | The one [in front of](before) the [blender](anchor).
  find | * | just [in front of](before) the [books](anchor)
  find | * | [Left of](left-of) the [phone](anchor).
  find | * | the one [to the left of](left-of) the [Dremel](anchor)
  find | * | It's [to the right of](right-of) the [lamp](anchor).
  find | * | [right of](right-of) the [green box](anchor)
  find | * | The one [furthest from](far-from) the [stove](anchor).
  find | * | [away from](far-from) the [window](anchor)
  find | * | The one [with](holding) the [straw](anchor) in it.
  find | * | it [has](holding) [pencils](anchor) in it
  find | * | [Between](between) the [cup](anchor) and the [plate](anchor).
  find | * | the one [in between](between) the [saw](anchor) and the [glue](anchor)
  find | * | Not the [blue](not-colour) one.
  find | * | any but the [black](not-colour)
  find | * | Either, as long as it's not [pink](not-colour).
  find | * | Not the [cracked](not-look) one.
  find | * | just not [plastic](not-look)
  find | * | The one that isn't [empty](not-look).
  find | * | Anything but the [beer](not-object).
  find | * | not the [Diet Coke](not-object)
  find | * | The [small](smallest) [red](colour) one.
  find | * | [top](top) [left](left)
  find | * | [Bottom](bottom) [right](right), please.
  find | * | The [blue](colour) one at the [back](farthest).
  find | * | the [big](largest) [metal](material) one [near](beside) the [tap](anchor)
  find | * | The one [I had this morning](unknown).
  find | * | [Mine](unknown).
  find | * | the [newer](unknown) one
  find | * | [Not the left one](unknown).
  find | * | No, the [other](other) one.
  find | * | the [other](other) one
  find | * | [Other](other) one, please.
  find | * | Not that one, the [other](other).
  find | * | Sorry, I meant the [other](other) one.
  find | * | nope [other](other) one
  find | * | Wrong one. Try the [other](other).
  find | * | A [different](other) one.
  find | * | Can you do the [other](other) one instead?
  find | * | no no no the [other](other) one
  find | * | [Another](other) one, not that.
  find | * | Actually, make it the [other](other) one.
  find | * | The [other](other) [red](colour) one.
  find | * | Close, but I want the [other](other) one.
  find | * | uh not this the [other](other)
  find | * | That's not it. The [other](other) one.
  find | * | Pick a [different](other) one, please.
  find | * | The [other](other) one, on the [left](left).
  find | * | I was thinking of the [other](other) one.
  find | * | Switch to the [other](other) one.
  find | * | yeah no the [other](other) one thanks
  find | * | Oops, [other](other) one!
  find | * | How about the [other](other) one?
  find | * | No, the [other](other) one, [behind](behind) the [jug](anchor).
  find | * | Leave that and go for the [other](other).
  find | * | It's the [other](other) of the two.
  find | * | try [another](other)
  find | * | The [other](other) one would be better.
  grasp | * | Bring the [mug](object) [I used yesterday](unknown).
  grasp | * | Get the [cheapest](unknown) [wine](object).
  find | * | Point to the [heaviest](unknown) [box](object).
  grasp | * | Fetch my [favourite](unknown) [blanket](object).
  find | * | Locate the [battery](object) [that is fully charged](unknown).
  grasp | * | I want the [pen](object) [that actually works](unknown).
  grasp | * | Pass me [Priya's](unknown) [laptop](object).
  find | * | Identify the [most expensive](unknown) [lens](object).
  grasp | * | Take the [milk](object) [that expires first](unknown).
  grasp | * | Get a [cup](any), [not the left one](unknown).
  open | * | Open the [drawer](object) [where we keep the receipts](unknown).
  find | * | Find the [book](object) [that my sister recommended](unknown).
  grasp | * | hand me the [sharpest](unknown) [chisel](object)
  sit | * | Let me sit in the [comfiest](unknown) [chair](object).
  find | * | Point to the [Jetson](object) [that was flashed last week](unknown).
  grasp | * | Bring the [usual](unknown) [tea](object).
  grasp | * | I need the [charger](object) [that fits my phone](unknown).
  find | * | Locate the [oldest](unknown) [sample tube](object).
  grasp | * | Grab the [coldest](unknown) [Heineken](object).
  turn on | * | Turn on the [quieter](unknown) [fan](object).
  find | * | Identify the [torque wrench](object) [that has been calibrated](unknown).
  grasp | * | Give me the [scissors](object) [we bought on Saturday](unknown).
  grasp | * | Any [bottle](any), [just not the biggest](unknown).
  find | * | Find the [key](object) [that opens the shed](unknown).
  grasp | * | Get the [good](unknown) [knife](object).
  clean | * | Wash the [plate](object) [Dad ate from](unknown).
  find | * | Point to the [fifth](unknown) [jar](object).
  grasp | * | Bring the [same](unknown) [glass](object) as before.
  grasp | * | the [SD card](object) [with the holiday videos saved on it](unknown) please
  find | * | Locate the [spare](unknown) [lidar](object).
  grasp | * | I'd like the [healthiest](unknown) [snack](object).
  open | * | Open a [cupboard](any), [but not the top one](unknown).
  find | * | Identify the [cable](object) [that is faulty](unknown).
  grasp | * | Fetch the [vase](object) [Grandma gave us](unknown).
  pour | * | Pour the [freshest](unknown) [coffee](object).
  find | * | Find the [parcel](object) [that arrived today](unknown).
  grasp | * | Hand me the [red](colour) [notebook](object) [I was writing in](unknown).
  grasp | * | Pick the [sweetest](unknown) [plum](object).
  find | * | Point to the [Makita](object) [that belongs to Tom](unknown).
  grasp | * | Bring the [borrowed](unknown) [jigsaw](object), it has to go back.
  turn off | * | Turn off the [speaker](object) [that keeps buzzing](unknown).
  find | * | Locate the [hard drive](object) [with the most free space](unknown).
  grasp | * | Get me the [candle](object) [that smells nicest](unknown).
  grasp | * | I want a [spoon](any), [not the one next to the sink](unknown).
  find | * | Identify the [most recently printed](unknown) [bracket](object).
  grasp | * | Can you find the [report](object) [that's due tomorrow](unknown) and bring it?
  sit | * | I'll sit on the [stool](object) [that doesn't squeak](unknown).
  find | * | Find the [best](unknown) [paintbrush](object).
  grasp | * | grab the [tape](object) [you had a minute ago](unknown)
  grasp | * | Pass the [correct](unknown) [adapter](object).
  find | * | Point to the [seventh](unknown) [locker](object).
  grasp | * | Bring [my wife's](unknown) [glasses](object) from wherever they are.
  place | * | Put it in the [bin](object) [that gets collected on Mondays](unknown).
  find | * | Locate the [reagent bottle](object) [that was opened first](unknown).
  grasp | * | Get the [blue](colour) [towel](object), the one [nobody has used](unknown).
  grasp | * | Hand me the [strongest](unknown) [magnet](object).
  find | * | Identify the [plant](object) [that was watered last](unknown).
  grasp | * | I need the [remote](object) [that controls the projector](unknown).
  cut | * | Cut the [cake](object) [Maria baked](unknown).
  find | * | Find a [chair](any) [other than the nearest](unknown).
  grasp | * | Give me the [least spicy](unknown) [salsa](object).
  use | * | Use the [glue](object) [that dries fastest](unknown).
  find | * | Point at the [router](object) [we're connected to](unknown).
  grasp | * | Fetch the [lucky](unknown) [d20](object).
  grasp | * | Take a [plate](any), [any except the bottom one](unknown).
  find | * | Locate the [stepper driver](object) [that failed the test](unknown).
  grasp | * | Bring the [big](largest) [pan](object) [I like](unknown).
  grasp | * | I need the [stapler](object) right now.
  grasp | * | Bring the [ladder](object) back.
  find | * | Where's my [wallet](object)? I left it somewhere.
  grasp | * | Get me some [orange juice](any).
  grasp | * | I'd love a [green tea](any).
  grasp | * | Hand me a [glass](any).
  grasp | * | Put the [cup](object) on the left.
  grasp | * | Put the [apple](object) in the red bowl.
  grasp | * | Right, let's have the [drill](object).
  close | * | Close the [fridge](object) right away.
  grasp | * | Give the [remote](object) back to Grandpa.
  grasp | * | Is there any [pizza](any) left? Bring it here.
  turn off | * | Somebody left the [iron](object) on, switch it off.
  grasp | * | Pass the [black pepper](object).
  find | * | Point to the [orange](object).
  find | * | Locate the [white wine vinegar](object).
  grasp | * | Fetch the [brown sugar](object) for the crumble.
  grasp | * | I could do with a [Red Bull](any).
  find | * | Identify the [blue cheese](object).
  find | * | Find the [green beans](any).
  grasp | * | Can you get the [red wine](object) for our guests?
  grasp | * | Hand me the [rubber](object), I made a mistake.
  grasp | * | Get the [paper](object) and leave it on my desk.
  find | * | Point to the [glass](object).
  find | * | Locate the [tin](object).
  grasp | * | Bring the [cork](object) over here.
  find | * | Find the [steel wool](object).
  grasp | * | I need the [glass cleaner](object).
  grasp | * | Pass me the [wood glue](object), quick.
  find | * | Identify the [metal detector](object).
  grasp | * | Get a [paper clip](any) for these forms.
  grasp | * | Hand me a [rubber band](any).
  find | * | Locate the [plastic wrap](object).
  grasp | * | Move the [vase](object) to the right.
  grasp | * | Set the [laptop](object) down in the middle of the table.
  grasp | * | Put the [flour](object) on the top shelf.
  grasp | * | Stick the [batteries](any) in the bottom drawer.
  grasp | * | Place the [block](object) to the left of the blue cup.
  grasp | * | Move the [plant](object) next to the window.
  grasp | * | Slide the [box](object) under the bed.
  grasp | * | Put the [milk](object) behind the juice.
  grasp | * | Set the [candle](object) between the two plates.
  grasp | * | Leave the [parcel](object) in front of the door.
  grasp | * | Hang the [clock](object) above the mantelpiece.
  grasp | * | Move the [solvent](object) far away from the heater.
  grasp | * | Drop the [can](object) in the nearest bin.
  grasp | * | Put the [screws](any) into the smallest tub.
  grasp | * | Carry the [tray](object) to the big wooden table.
  grasp | * | Stack the [sponge](object) on top of the green block.
  grasp | * | Put the [Nutella](object) at the back of the cupboard.
  grasp | * | Return the [micrometer](object) to the second drawer from the top.
  grasp | * | Throw the [wrapper](object) in the black bag, not the blue one.
  grasp | * | Hand the [folder](object) to the man on the left.
  grasp | * | Give the [marker](object) to the tall woman in the yellow jumper.
  grasp | * | Pick up the [beaker](object) with your left hand.
  grasp | * | use your right arm to lift the [kettle](object)
  push | * | Push the [chair](object) back a bit.
  pull | * | Pull the [cart](object) closer.
  push | * | Nudge the [monitor](object) a little to the left.
  grasp | * | Bring the [lamp](object) nearer to me.
  grasp | * | Hold the [torch](object) higher, please.
  grasp | * | Lower the [crate](object) gently onto the floor.
  grasp | * | Wait a second, get the [tongs](object) first.
  grasp | * | Can I borrow the [ruler](object) for a second?
  close | * | For the third time, shut the [door](object)!
  grasp | * | On second thought, bring the [Sprite](object).
  grasp | * | That's the fourth time I've dropped my [pen](object). Pick it up?
  find | * | Second, locate the [heat gun](object).
  open | * | Third step: open the [centrifuge](object).
  grasp | * | I'm in the middle of a call, could you bring my [charger](object)?
  grasp | * | Do me a big favour and fetch the [broom](object).
  grasp | * | Small request: the [tissues](object), please.
  grasp | * | I'm a little cold, get me a [blanket](any).
  grasp | * | I'm too short to reach the [cereal](object). Can you get it down?
  grasp | * | Long story short, I need the [plunger](object).
  grasp | * | It's a tall order, but can you carry the [toolbox](object)?
  find | * | Top priority is finding the [fire extinguisher](object).
  grasp | * | My back hurts, pass me a [pillow](any).
  grasp | * | I'm feeling blue. Bring the [ice cream](object).
  grasp | * | I'm running behind, grab my [keys](object).
  grasp | * | Before dinner, put the [Lego](object) away.
  grasp | * | Get the [thermometer](object) in a minute.
  grasp | * | Between you and me, I want the [biscuits](object).
  grasp | * | I'm under pressure here, hand me the [multimeter](object).
  find | * | Above all, find the [first aid kit](object).
  grasp | * | By the way, bring the [Post-its](object).
  grasp | * | On your way back, pick up the [watering can](object).
  grasp | * | Next, grasp the [pipette](object).
  pour | * | Pour a little [milk](any) into my tea.
  clean | * | Get the [counter](object) nice and clean.
  open | * | Leave the [window](object) wide open, please.
  grasp | * | Take the [bin](object) out and empty it.
  cut | * | Cut the [sandwich](object) down the middle.
  cut | * | Chop the [carrot](object) into small pieces.
  cut | * | Cut a third off the [baguette](object).
  clean | * | Scrub the [oven](object) from top to bottom.
  clean | * | Wipe the [whiteboard](object) with the blue cloth.
  cut | * | Slice the [melon](object) with the big knife.
  pour | * | Pour the [lemonade](object) into the tall glass.
  turn on | * | Turn the [radio](object) back on.
  turn on | * | It's pitch black in here, turn on the [lamp](object).
  find | * | Point to the [Black & Decker](object).
  find | * | Locate the [Big Mac](object).
  grasp | * | Get me the [Earl Grey](object).
  find | * | Identify the [Blue Yeti](object).
  find | * | Find the [Orange Pi](object).
  grasp | * | Pass the [golden syrup](object).
  grasp | * | I'll have a [hot chocolate](any).
  find | * | Point to the [right angle adapter](object).
  find | * | Locate the [center punch](object).
  grasp | * | Hand me the [square](object) so I can mark this board.
  grasp | * | Fetch the [white spirit](object).
  find | * | Identify the [third hand tool](object).
  grasp | * | Bring the [back scratcher](object).
  find | * | Find the [top hat](object).
  grasp | * | Where's the [Blu Tack](object)? Bring it over.
  grasp | * | Get the [leftovers](object) for lunch.
  grasp | * | Pass me a [lime](any).
  grasp | * | Could I have the [cream](object)?
  find | * | Point to the [olive](object).
  grasp | * | Put the [silver polish](object) back where it was.
  find | * | Locate the [spinning top](object).
  grasp | * | All right, hand me the [Gorilla tape](object).
  grasp | * | you're right I do need the [umbrella](object)
  grasp | * | Get the [mop](object) and come right back.
  find | * | The cleaner left an hour ago and I can't find the [dustpan](object).
  grasp | * | There's not much time left, bring the [projector](object).
  grasp | * | Why not bring the [Scrabble](object)?
  grasp | * | If it's not too much trouble, the [teapot](object), please.
  grasp | * | Sorry, but could you get the [hole punch](object)?
  grasp | * | Don't forget to bring the [HDMI cable](object).
  grasp | * | The other day I bought a [Kinder egg](object); fetch it for me.
  grasp | * | Take the [fan](object) to the other room.
  grasp | * | Take the [pruners](object) out to the front porch.
  find | * | As far as I know there's a [stud finder](any) here. Find it.
  grasp | * | Get the [bleach](object), my white shirt has a stain.
  grasp | * | I need a [screwdriver](any) for the little screw on the red lamp.
  grasp | * | Bring a [coaster](any) for my green mug.
  grasp | * | Turn the [bottle](object) upside down.
  grasp | * | Put the [green](colour) [cup](object) on the white tray.
  grasp | * | Move the [left](left) [bowl](object) to the right.
  grasp | * | Take the [book](object) [on](on) the [sofa](anchor) and put it on the top shelf.
  grasp | * | Put the [small](smallest) [cube](object) in the large box.
  grasp | * | Bring the [glass](material) [bowl](object) back right away.
  grasp | * | Get the [orange](colour) [glass](object) for my orange juice.
  grasp | * | I left my [black](colour) [scarf](object) somewhere, go and get it.
  grasp | * | Place the [red](colour) [block](object) behind the yellow one.
  grasp | * | Shift the [can](object) at the [back](farthest) to the front.
  grasp | * | Move the [spoon](object) [in](in) the [mug](anchor) into the dishwasher.
  grasp | * | Hand the [top](top) [sheet](object) to the person nearest you.
  grasp | * | put the [wooden](material) [peg](object) in the metal tin next to the lamp
  find | * | Point to the [small](smallest) [blue](colour) [bowl](object) on the [left](left).
  find | * | Locate the [tall](tallest) [glass](material) [bottle](object) [behind](behind) the [bread bin](anchor).
  find | * | Identify the [red](colour) [plastic](material) [cup](object) [closest](nearest) to the camera.
  find | * | Find the [mug](object) that is [white](colour) and [has a logo](look).
  find | * | Point to the [top](top) [right](right) [drawer](object).
  find | * | Locate the [cubby](object) in the [lower](bottom) [left](left) corner.
  find | * | Identify the [largest](largest) [green](colour) [apple](object) [in](in) the [crate](anchor).
  find | * | Find the [Gatorade](object) that is [blue](colour) and at the [back](farthest).
  find | * | Point to the [leftmost](left) [empty](look) [jar](object).
  find | * | Locate the [second](second) [yellow](colour) [sticky note](object) from the [right](right).
  find | * | Identify the [aluminium](material) [extrusion](object) [under](under) the [blue tarp](anchor).
  find | * | Find the [shortest](shortest) [brown](colour) [bottle](object) [on](on) the [shelf](anchor).
  find | * | Point to the [round](look) [wooden](material) [table](object) in the [background](farthest).
  find | * | Locate the [grey](colour) [foam](material) [brick](object) [to the left of](left-of) the [clamp](anchor).
  find | * | Identify the [front](nearest) [left](left) [burner](object).
  find | * | Find the [can](object) in the [back](farthest) row, on the [right](right).
  find | * | Point to the [closed](look) [silver](colour) [MacBook](object).
  find | * | Locate the [smallest](smallest) [box](object) that is not [brown](not-colour).
  find | * | Identify the [pink](colour) [eraser](object) [between](between) the [sharpener](anchor) and the [ruler](anchor).
  find | * | Find the [black](colour) [chair](object) that is [farthest from](far-from) the [whiteboard](anchor).
  find | * | Point to the [white](colour) [plate](object) [with](holding) [toast](anchor) on it.
  find | * | Locate the [upper](top) [middle](middle) [pigeonhole](object).
  find | * | Identify the [third](third) [red](colour) [book](object) from the [left](left).
  find | * | Find the [crumpled](look) [napkin](object) that is [next to](beside) the [dirty plate](anchor).
  find | * | Point to the [framed](look) [print](object) [above](above) the [sideboard](anchor).
  find | * | Locate the [tan](colour) [leather](material) [satchel](object).
  find | * | Identify the [nearest](nearest) [unlit](look) [tealight](object).
  find | * | Find the [steel](material) [rule](object) that is [in front of](before) the [plane](anchor).
  find | * | Point to the [purple](colour) [graspbot](object) [right of](right-of) the [charging pad](anchor).
  find | * | Locate the [hexagonal](look) [black](colour) [nut](object) [in](in) the [magnetic dish](anchor).
  find | * | Identify the [bigger](largest) [orange](colour) [Le Creuset](object).
  find | * | Find the [tallest](tallest) [plant](object) that is [near](beside) the [television](anchor).
  find | * | Point to each [ripe](look) [tomato](any) [on](on) the [windowsill](anchor).
  find | * | Locate all [green](colour) [glass](material) [bottles](any).
  find | * | Identify any [pen](any) [without a cap](look).
  find | * | Find the [KUKA pendant](object) that is [lying on](on) the [grey cabinet](anchor).
  find | * | Point to the [rightmost](right) [paper](material) [cup](object) [with a lid](look).
  find | * | Locate the [coiled](look) [red](colour) [air hose](object).
  find | * | Identify the [middle](middle) [white](colour) [canister](object) [on](on) the [worktop](anchor).
  find | * | Find the [fourth](fourth) [blue](colour) [bin](object) from the [left](left).
  find | * | Point to the [velvet](material) [cushion](object) that is [burgundy](colour).
  find | * | Locate the [zorblet](object) that is [yellow](colour) and [nearest to](beside) the [ramp](anchor).
  find | * | Identify the [farthest](farthest) [cardboard](material) [tube](object).
  find | * | Find the [small](smallest) [screwdriver](object) [with the yellow handle](look).
  find | * | Point to the [Pringles](object) [behind](behind) the [mustard bottle](anchor), on the [right](right).
  find | * | Locate the [folded](look) [grey](colour) [blanket](object) [on](on) the [ottoman](anchor).
  find | * | Identify the [beaker](object) [containing](holding) a [stir bar](anchor), on the [left](left).
  find | * | Find the [lowest](bottom) [open](look) [drawer](object).
  find | * | Point to the [marble](material) [mortar](object) [beside](beside) the [spice rack](anchor).
  find | * | Locate the [short](shortest) [amber](colour) [vial](object) in the [front](nearest).
  find | * | Identify the [square](look) [plate](object) that is not [white](not-colour).
  find | * | Find the [ESP32](object) that is [closest to](beside) the [black jumper wire](anchor).
  find | * | Point to the [lamp](object) [with the pleated shade](look) at the [back](farthest).
  find | * | Locate the [silicone](material) [spatula](object) [inside](in) the [crock](anchor).
  find | * | Identify the [gold](colour) [Ferrero Rocher](object) in the [centre](middle).
  find | * | Find the [second](second) [largest](largest) [metal](material) [bowl](object).
  find | * | Point to the [blue](colour) [Expo marker](object) [below](under) the [whiteboard](anchor).
  find | * | Locate the [worn](look) [sanding block](object) [furthest from](far-from) the [vise](anchor).
  find | * | Identify the [big](largest) [black](colour) [subwoofer](object) [left of](left-of) the [TV stand](anchor).
  find | * | Find the [egg](object) that is [brown](colour) and [speckled](look).
  find | * | Point to the [3D-printed](look) [jig](object) in the [upper](top) [left](left).
  find | * | Locate the [porcelain](material) [teacup](object) [on](on) the [pink saucer](anchor).
  find | * | Identify the [sealed](look) [Ziploc](object) [holding](holding) the [washers](anchor).
  find | * | Find the [tall](tallest) [clear](look) [tumbler](object) that is [right of](right-of) the [decanter](anchor).
  find | * | Point to the [calibo cube](object) that is neither [red](not-colour) nor [striped](not-look).
  find | * | Locate the [wooden](material) [stool](object) [in front of](before) the [drill press](anchor).
  find | * | Identify the [bottom](bottom) [right](right) [tile](object).
  find | * | Find the [green](colour) [PCB](object) that is [under](under) the [magnifier](anchor).
  find | * | Point to the [half-eaten](look) [bagel](object) [near](beside) the [keyboard](anchor).
  find | * | Locate the [smallest](smallest) [copper](material) [elbow fitting](object).
  find | * | Identify the [Ryobi](object) [hanging above](above) the [sawhorse](anchor).
  find | * | Find the [oval](look) [mirror](object) that is [between](between) the [door](anchor) and the [coat rack](anchor).
  find | * | Point to the [third](third) [glass](material) [jar](object) from the [right](right).
  find | * | Locate the [lilac](colour) [yoga mat](object) that is [rolled up](look).
  find | * | Identify the [leftmost](left) [drink](object) that is not [water](not-object).
  find | * | Find the [largest](largest) [fruit](object), not counting the [pineapple](not-object).
  find | * | Point to the [tool](object) [nearest](nearest) the camera, other than the [tape measure](not-object).
  find | * | Locate the [utensils](any) [in](in) the [drawer](anchor), except for the [whisk](not-object).
  find | * | Identify all [containers](any) that are not [jars](not-object).
  find | * | Find the [toy](object) that is [yellow](colour) but is not the [duck](not-object).
  find | * | Point to the [cups](any) that are not [stacked](not-look).
  find | * | Locate the [rightmost](right) [tube](object) that is not [capped](not-look).
  find | * | Identify the [chair](object) that is not [upholstered](not-look).
  find | * | Find the [nearest](nearest) [flask](object), disregarding any [broken](not-look) ones.
  find | * | Point to the [tallest](tallest) [book](object) that isn't [black](not-colour).
  find | * | Locate the [gears](any), omitting the [grey](not-colour) ones.
  find | * | Mark the [dark brown](colour) [suede](material) [pouf](object).
  find | * | Segment the [left](left) [Franka gripper](object).
  find | * | Highlight the [Tic Tacs](object) [in front of](before) the [wallet](anchor).
  find | * | Select the [cylinder](object) which is [cyan](colour) and [shiny](look).
  find | * | Indicate the [shorter](shortest) [grey](colour) [pillar](object).
  find | * | Outline the [mousepad](object) located [beneath](under) the [white mouse](anchor).
  find | * | Please point out the [Altoids tin](object) positioned [to the right of](right-of) the [phone](anchor).
  find | * | In this image, find the [farthest](farthest) [red](colour) [stool](object).
  find | * | Among the [bottles](object), point to the [shortest](shortest) one.
  find | * | From left to right, which [can](object) is the [tallest](tallest)?
  find | * | Detect the [magenta](colour) [tactile pad](object) situated [behind](behind) the [load cell](anchor).
  find | * | Pinpoint the [middle](middle) [Eppendorf](object) [in](in) the [rack](anchor).
  find | * | Point to the [flexo-clip](object) in the [middle](middle) of the [top](top) row.
  find | * | Locate the [navy](colour) [Yeti tumbler](object) [between](between) the [monitor](anchor) and the [plant](anchor).
  find | * | Identify the [central](middle) [foam](material) [wedge](object).
  find | * | Find the [Campbell's can](object) that is [upright](look) and on the [left](left).
  find | * | Point to the [birch](material) [offcut](object) [behind](behind) the [mitre saw](anchor).
  find | * | Locate the [whiteboard](object) [above](above) the [low cabinet](anchor).
  find | * | Identify the [red](colour) [shop rag](object) [to the right of](right-of) the [grinder](anchor).
  find | * | Find the [Tupperware](object) that [contains](holding) [rice](anchor).
  find | * | Point to the [kneeling chair](object) [furthest from](far-from) the [standing desk](anchor).
  find | * | Locate the [tallest](tallest) [white](colour) [Lysol can](object).
  find | * | Identify the [knitted](look) [coaster](object) [under](under) the [teapot](anchor).
  find | * | Find the [sensor pod](object) that is [fourth](fourth) from the [bottom](bottom).
  find | * | Point to the [black](colour) [GoPro](object) [in front of](before) the [helmet](anchor).
  find | * | Locate the [dusty](look) [VHS player](object) [below](under) the [telly](anchor).
  find | * | Identify the [Kleenex](object) [left of](left-of) the [blue lamp](anchor).
  find | * | Find the [test artefact](object) that is [triangular](look) and [orange](colour).
  find | * | Point to the [canvas](material) [tool roll](object) at the [bottom](bottom).
  find | * | Locate the [shortest](shortest) [wooden](material) [leg blank](object).
  find | * | Identify the [pegboard](object) [with](holding) the [spanners](anchor) hanging on it.
  find | * | Find the [Roomba](object) that is [underneath](under) the [console table](anchor).
  grasp | * | Get me the [big](largest) [blue](colour) [mug](object) [by](beside) the [sink](anchor).
  grasp | * | I want a [bowl](object). [Small](smallest), [white](colour), on the [left](left).
  grasp | * | Could you fetch my [jumper](object)? It's [green](colour) and it's [on](on) the [armchair](anchor).
  grasp | * | so there's a [jar](object) at the [back](farthest) the [tall](tallest) one can I have it
  open | * | Open the [top](top) [left](left) [cupboard](object) for me, love.
  close | * | Would you shut the [bottom](bottom) [drawer](object) [next to](beside) the [oven](anchor)?
  grasp | * | pick [small](smallest) [red](colour) [cube](object) [on](on) [tray](anchor)
  clean | * | The [glass](material) [table](object) [in front of](before) the [sofa](anchor) is covered in fingerprints, wipe it.
  turn on | * | Put on the [little](smallest) [brass](material) [lamp](object) [behind](behind) the [piano](anchor).
  turn off | * | Kill the [back](farthest) [right](right) [burner](object), it's boiling over!
  sit | * | I fancy sitting in the [big](largest) [leather](material) [chair](object) [by](beside) the [fire](anchor).
  lie | * | I'm going to lie down on the [grey](colour) [couch](object), the one [under](under) the [window](anchor).
  lie | * | Which is the [larger](largest) [daybed](object)? I'd like to lie on it.
  place | * | Drop the peelings in the [small](smallest) [green](colour) [caddy](object).
  place | * | Set the hot pan on the [cork](material) [trivet](object) [left of](left-of) the [hob](anchor).
  pour | * | Pour me some from the [white](colour) [teapot](object), not the [brown](not-colour) one.
  cut | * | Cut up the [biggest](largest) [red](colour) [onion](object) [in](in) the [basket](anchor).
  use | * | Use the [long](look) [wooden](material) [spoon](object) to stir it.
  press | * | Press the [round](look) [green](colour) [buzzer](object) in the [middle](middle).
  push | * | Push the [empty](look) [trolley](object) that's [nearest](nearest) you.
  pull | * | Pull out the [wicker](material) [hamper](object) [below](under) the [bench](anchor).
  grasp | * | See those [tins](object)? Bring the [short](shortest) [gold](colour) one.
  grasp | * | There's a [Dr Pepper](object) [behind](behind) the [milk](anchor), on the [right](right). That's the one I want.
  grasp | * | Hand me that [clamp](object), no, the [orange](colour) one, the [small](smallest) one.
  grasp | * | get the [red](not-colour) no wait the [blue](colour) [folder](object)
  grasp | * | A [clean](look) [white](colour) [tea towel](any), if there is one.
  grasp | * | I need the [calipers](object). They're [in](in) the [black case](anchor).
  grasp | * | You know the [spotted](look) [bowl](object) [with](holding) the [walnuts](anchor) in? Fetch it for me.
  grasp | * | Would you be a dear and pass the [tartan](look) [rug](object) [off](on) the [settee](anchor)?
  grasp | * | Yo, toss me the [purple](colour) [Takis](object) [next to](beside) the [controller](anchor).
  grasp | * | Kindly retrieve the [uppermost](top) [manila](material) [envelope](object).
  open | * | Can you get the [Bonne Maman](object) open? The [smaller](smallest) one, [with the checked lid](look).
  clean | * | Give the [middle](middle) [shelf](object) [above](above) the [desk](anchor) a dust.
  grasp | * | Of all the [mugs](object) there, I'd like the [yellow](colour) one at the [front](nearest).
  grasp | * | It's [black](colour), it's [under](under) the [papers](anchor), and it's my [phone](object). Bring it.
  grasp | * | The [blue](colour) one, the [Bic](object), give it here.
  grasp | * | [Top](top) [right](right), the [Weetabix](object). Get it down for me.
  grasp | * | Next, lift the [steel](material) [bracket](object) [between](between) the [clamp](anchor) and the [square](anchor).
  grasp | * | Clear all the [used](look) [paper](material) [cups](any) [from](on) the [conference table](anchor).
  grasp | * | Bring two [green](colour) [apples](any) [from](in) the [bag](anchor), no [bruised](not-look) ones.
  grasp | * | I'll have a [beer](any), one of the [small](smallest) [brown](colour) ones.
  turn on | * | fire up the [Bambu](object) on the [left](left) the [enclosed](look) one
  turn off | * | Shut down the [beige](colour) [tower](object) [under](under) the [far desk](anchor).
  place | * | These go in the [second](second) [grey](colour) [tote](object) from the [left](left).
  place | * | Put the green cup on the [round](look) [side table](object) [right of](right-of) the [sofa](anchor).
  place | * | Throw the red can into the [blue](colour) [bin](object).
  place | * | Lay the big knife on the [plastic](material) [board](object), not the [wooden](not-look) one.
  sit | * | Is the [middle](middle) [red](colour) [seat](object) free? I want to sit there.
  use | * | Tighten it using the [short](shortest) [Phillips](object) [by](beside) the [glue gun](anchor).
  cut | * | Snip the [thin](look) [yellow](colour) [wire](object), never the [red](not-colour).
  pour | * | Tip out the [cloudy](look) [flask](object) on the [right](right).
  grasp | * | could I get the um the [big](largest) [fluffy](look) [pillow](object) [behind](behind) the [teddy](anchor)
  grasp | * | Fetch the [Stanley knife](object); it should be the [grey](colour) one [on top of](on) the [plywood](anchor).
  grasp | * | I'm looking for a [notebook](object), [spiral-bound](look), [navy](colour). Bring it when you see it.
  grasp | * | Take the [rightmost](right) [Tide pod](object) [out of](in) the [tub](anchor) and put it in the washer.
  grasp | * | Bring the [tall](tallest) [skinny](look) [glass](object), not the [frosted](not-look) one.
  grasp | * | Give me the [third](third) [silver](colour) [socket](object) from the [right](right).
  open | * | Which [cabinet](object)? The [white](colour) one [over](above) the [dishwasher](anchor). Open it.
  close | * | Close the [laptop](object) [with stickers all over it](look).
  grasp | * | My [reading glasses](object), the [tortoiseshell](look) pair [on](on) the [newspaper](anchor), please.
  grasp | * | grasp [leftmost](left) [aluminium](material) [billet](object)
  grasp | * | step 4: lift [blue](colour) [widget](object) [right of](right-of) [bin A](anchor)
  press | * | Hit the [lower](bottom) [white](colour) [switch](object) [beside](beside) the [doorframe](anchor).
  grasp | * | Don't touch the [green](not-colour) [bottle](object); bring the [brown](colour) one.
  grasp | * | Forget the [mug](not-object), I want the [tall](tallest) [glass](object).
  grasp | * | Never mind the [plastic](not-look) [jug](object), get the [steel](material) one.
  grasp | * | I hate [liquorice](not-object), so get me any other [sweet](any).
  grasp | * | The [yellow](not-colour) [highlighter](any) has dried out, so bring any of the others.
  grasp | * | Pick a [squash ball](any) whose colour is different from [black](not-colour).
  grasp | * | Gather up the [stationery](any) minus the [scissors](not-object).
  grasp | * | Bring all the [cushions](any) save for the [sequinned](not-look) one.
  grasp | * | I'd like a [bagel](any) without [seeds](not-look) on it.
  grasp | * | Grab some [sandpaper](any), aside from the [torn](not-look) sheet.
  find | * | Where's the [little](smallest) [pink](colour) [Nintendo Switch](object)?
  find | * | Do you see a [cream](colour) [wool](material) [hat](any) anywhere?
  find | * | Go over to the [tall](tallest) [oak](material) [bookcase](object).
  find | * | Look at the [screen](object) on the [right](right), the [curved](look) one.
  find | * | the [dark](colour) [bottle](object) [between](between) the [oil](anchor) and the [salt](anchor)
  find | * | [red](colour) [Solo cup](object), [front](nearest) [left](left)
  find | * | [biggest](largest) [cardboard](material) [box](object) [near](beside) the [door](anchor)
  find | * | Show me which [succulent](object) is [furthest from](far-from) the [lamp](anchor).
  find | * | the [white](colour) one [on](on) the [bottom shelf](anchor)
  find | * | The [tall](tallest) [green](colour) one, please.
  find | * | [plastic](material), on the [right](right)
  find | * | Oh, the [spotty](look) one in the [middle](middle).
  find | * | Not the [red](not-colour) one, the [yellow](colour) one.
  find | * | the [short](shortest) [fat](look) one
  find | * | Any of them apart from the [rusty](not-look) one.
  find | * | [Back](farthest) [left](left).
  find | * | The [nearest](nearest) [clean](look) one is fine.
  find | * | I said the [purple](colour) one.
  find | handle | Point to the [handle](part) of the [rightmost](right) [black](colour) [saucepan](object).
  find | lid | Locate the [lid](part) of the [jar](object) that is [in front of](before) the [scales](anchor).
  find | door | Identify the [bottom](bottom) [door](part) of the [Smeg](object).
  find | chuck | Find the [chuck](part) of the [drill](object) that is [on](on) the [sawhorse](anchor).
  find | hinge | Point to the [upper](top) [hinge](part) of the [cabinet](object).
  find | button | Locate the [third](third) [button](part) from the [left](left) on the [Breville](object).
  find | shade | Identify the [shade](part) of the [taller](tallest) [lamp](object).
  find | spine | Find the [spine](part) of the [thick](look) [green](colour) [book](object).
  find | tines | Point to the [tines](part) of the [fork](object) [right of](right-of) the [bowl](anchor).
  find | probe | Locate the [black](colour) [probe](part) of the [Fluke](object).
  find | earcup | Identify the [left](left) [earcup](part) of the [headphones](object).
  find | knob | Find the [smallest](smallest) [knob](part) on the [Rigol](object).
  find | bristles | Point to the [bristles](part) of the [brush](object) [in](in) the [jam jar](anchor).
  find | base | Locate the [base](part) of the [middle](middle) [trophy](object).
  find | pull tab | Identify the [pull tab](part) of the [can](object) [closest](nearest) to you.
  find | finger | Find the [right](right) [finger](part) of the [Robotiq](object).
  find | keyboard | Point to the [keyboard](part) of the [ThinkPad](object) [between](between) the [lamp](anchor) and the [phone](anchor).
  find | opening | Locate the [opening](part) of the [shortest](shortest) [vase](object).
  find | grip | Identify the [rubber](material) [grip](part) of the [hatchet](object).
  find | tray | Find the [printer](object)'s [lower](bottom) [tray](part).
  open | door | The [cupboard](object) has two [doors](part); open the [right](right) one.
  close | drawer | Push the [second](second) [drawer](part) from the [bottom](bottom) of the [tool chest](object) shut.
  turn on | handle | Turn on the [tap](object) with the [left](left) [handle](part).
  turn off | knob | Twist the [far right](right) [knob](part) of the [cooker](object) to off.
  press | button | press the [big](largest) [round](look) [button](part) on the [air fryer](object)
  grasp | handle | Carry the [metal](material) [bucket](object) [under](under) the [sink](anchor) by the [handle](part).
  clean | door | Polish the [glass](material) [door](part) of the [display case](object).
  pull | cord | Pull the [cord](part) of the [blind](object) that's [behind](behind) the [desk](anchor).
  use | blade | Use the [small](smallest) [blade](part) of the [Leatherman](object).
  open | lid | Take the [lid](part) off the [tub](object) [with](holding) the [olives](anchor) in it.
  grasp | body | Hold the [body](part) of the [second](second) [bottle](object) from the [right](right).
  press | pump | Push the [pump](part) on the [clear](look) [soap dispenser](object).
  push | button | On the [label maker](object), push the [middle](middle) [button](part), the [blue](colour) one.
  pull | handle | give the [handle](part) of the [top](top) [right](right) [drawer](object) a pull
  clean | shelf | Wipe the [bottom](bottom) [shelf](part) of the [fridge](object).
  find | * | Point to the [charcoal](colour) [Chemex sleeve](object).
  find | * | Locate the [kettle](object) that is [matte black](colour).
  find | * | Identify the [lime green](colour) [carabiner](object).
  find | * | Find the [sofa](object) that is [light grey](colour).
  find | * | Point to the [coral](colour)-coloured [napkin](object).
  find | * | Locate the [granite](material) [surface plate](object).
  find | * | Identify the [rack](object) built out of [pine](material).
  find | * | Find the [cup](object) that is [styrofoam](material).
  find | * | Point to the [carbon fibre](material) [spar](object).
  find | * | Locate the [linen](material) [lampshade](object).
  find | * | Identify the [bottle](object) [with no label](look).
  find | * | Find the [orange](object) that is [peeled](look).
  find | * | Point to the [screen](object) that is [switched off](look).
  find | * | Locate the [heart-shaped](look) [cookie cutter](object).
  find | * | Identify the [bin](object) that is [overflowing](look).
  find | * | Find the [cable](object) that is [tangled](look).
  find | * | Point to the [crate](object) [marked with an X](look).
  find | * | Locate the [toppled](look) [bowling pin](object).
  find | * | Identify the [polka-dot](look) [oven glove](object).
  find | * | Find the [mug](object) that is [steaming](look).
  find | * | Point to the [Cheerios](object) on the [extreme left](left).
  find | * | Locate the [nav beacon](object) toward the [right](right) edge of the frame.
  find | * | Identify the [ottoman](object) in the [center](middle) of the picture.
  find | * | Find the [spool](object) that is in the [topmost](top) position.
  find | * | Point to the [Billy bookcase](object) that is [nearer](nearest) to the camera.
  find | * | Locate the [backmost](farthest) [tripod](object).
  find | * | Identify the [frontmost](nearest) [Yakult](object).
  find | * | Find the [pumpkin](object) of the [greatest size](largest).
  find | * | Point to the [tiniest](smallest) [capacitor](object).
  find | * | Locate the [lowermost](bottom) [sticker](object).
  find | * | Identify the [last](right) [cup](object) going left to right.
  find | * | Find the [Quaker oats](object) that is [taller](tallest) than the others.
  find | * | Point to the [squattest](shortest) [jar](object).
  find | * | Locate the [second](second) [leftmost](left) [dumbbell](object).
  find | * | Identify the [gizmo](object) that is [second](second) [nearest](nearest) to the viewer.
  find | * | Find the [third](third) [farthest](farthest) [marker post](object).
  find | * | Point to the [fourth](fourth) [highest](top) [bracket](object).
  find | * | Locate the [Sriracha](object) [close to](beside) the [rice cooker](anchor).
  find | * | Identify the [guitar](object) [leaning against](beside) the [amp](anchor).
  find | * | Find the [trackball](object) that is [placed upon](on) the [textbook](anchor).
  find | * | Point to the [swab](object) [sticking out of](in) the [tube](anchor).
  find | * | Locate the [banknote](object) [covered by](under) the [saucer](anchor).
  find | * | Identify the [pendant light](object) that is [over](above) the [island](anchor).
  find | * | Find the [Windex](object) that is [partly hidden behind](behind) the [bucket](anchor).
  find | * | Point to the [pawn](object) [in front of](before) the [white king](anchor).
  find | * | Locate the [gripper pad](object) [on the left of](left-of) the [torque sensor](anchor).
  find | * | Identify the [Jell-O box](object) [on the right of](right-of) the [tuna can](anchor).
  find | * | Find the [pallet](object) that is [loaded with](holding) [boxes](anchor).
  find | * | Point to the [cone](object) [remotest from](far-from) the [goal](anchor).
  find | * | Locate the [mug](object) [in the middle of](between) the [laptop](anchor) and the [lamp](anchor).
  find | * | Identify the [Wago connector](object) [between](between) the [fuse](anchor) and the [battery](anchor).
  find | * | Find the [stand](object) that is [supporting](holding) the [headset](anchor).
  find | * | Point to the [extractor](object) [above](above) the [laser cutter](anchor).
  find | * | Locate the [wall calendar](object) hung [over](above) the [filing cabinet](anchor).
  find | * | Identify the [white](colour) [speaker](object) that is [above](above) the [turntable](anchor).
  find | * | Find the [spice tin](object) [one shelf above](above) the [flour](anchor).
  find | * | Point to the [Doritos](object) [behind](behind) the [salsa](anchor).
  find | * | Locate the [blue](colour) [nitrile](material) [gloves](object) [right of](right-of) the [fume hood](anchor).
  find | * | Identify the [small](smallest) [Funko Pop](object) [in front of](before) the [comics](anchor).
  find | * | Find the [spudger](object) that is [to the left of](left-of) the [cracked phone](anchor).
  find | * | Point to the [blue](colour) [pot](object) [holding](holding) the [fern](anchor).
  find | * | Locate the [tall](tallest) [red](colour) [gas cylinder](object).
  find | * | Identify the [shortest](shortest) [standoff](object) that is not [black](not-colour).
  find | * | Find a [sweetener](any) that is not [Splenda](not-object).
  find | * | Point to some [cookware](any) which isn't a [wok](not-object).
  find | * | Locate the [white](colour) [bottle](object) [next to](beside) the [red bottle](anchor).
  find | * | Identify the [cup](object) [to the left of](left-of) the [rightmost plate](anchor).
  find | * | Find the [small](smallest) [box](object) that is [on](on) the [big box](anchor).
  find | * | Point to the [apple](object) [behind](behind) the [nearest orange](anchor).
  find | * | Locate the [metal](material) [spoon](object) [in](in) the [tall glass](anchor).
  find | * | Identify the [left](left) [shoe](object) [under](under) the [wooden bench](anchor).
  find | * | Find the [glass](object) that is [beside](beside) the [green tea](anchor).
  find | * | Point to the [orange](object) [right of](right-of) the [orange juice](anchor).
  find | * | Locate the [tape](object) that is [on](on) the [desk](anchor) and [near](beside) the [stapler](anchor).
  grasp | * | Reach me down the [colander](object) from [above](above) the [cooker](anchor).
  grasp | * | I'd like the [Ribena](object) that's [in between](between) the [eggs](anchor) and the [butter](anchor).
  grasp | * | My [Fitbit](object) slid [behind](behind) the [printer](anchor) and I can't reach it.
  grasp | * | If you look [under](under) the [cushion](anchor) there's a [Roku remote](object). I need that.
  grasp | * | Start with the [dirtiest](look) [pot](object) and bring it to the sink.
  grasp | * | can you pass the [Tabasco](object) it's [right next to](beside) your [plate](anchor)
  grasp | * | Bring the [spirit level](object). The [long](look) [yellow](colour) one. It's [on](on) the [trestle](anchor).
  grasp | * | The [Sellotape](object), please. [Middle](middle) one.
  grasp | * | Let me see a [swatch](object), say the [fourth](fourth) from the [top](top); hand it over.
  grasp | * | I'll take the [doughnut](object) [with sprinkles](look), thanks.
  grasp | * | Get rid of the [wilted](look) [roses](any) [in](in) the [blue vase](anchor).
  grasp | * | Out of the three [hammers](object), I want whichever is [smallest](smallest).
  grasp | * | Pop the [chipped](look) [saucer](object) at the [bottom](bottom) in the bin.
  grasp | * | I can't reach the [Hobnobs](object) at the very [back](farthest).
  grasp | * | okay so grab the [kapton](object) the [wide](look) roll [left of](left-of) the [hot air station](anchor)
  grasp | * | Take the [mug](object) with the [teabag](anchor) [in it](holding) to the kitchen.
  grasp | * | Bring over the [tray](object) the [cups](anchor) [are on](holding).
  grasp | * | Hand me the [box](object) the [drill](anchor) [is in](holding).
  grasp | * | Find the [toaster](anchor) and get me the [jar](object) [behind](behind) it.
  grasp | * | See the [blue binder](anchor)? I need the [stapler](object) [next to](beside) it.
  grasp | * | There's a [lamp](anchor) over there; fetch the [book](object) [under](under) it.
  open | * | Go to the [oven](anchor) and open the [drawer](object) [to the right of](right-of) it.
  close | * | It's draughty. Close the [window](object), the [small](smallest) one at the [top](top).
  open | * | I need the [middle](middle) [Pelican case](object) opened.
  turn on | * | Could the [white](colour) [Dyson](object) [near](beside) the [curtains](anchor) be switched on?
  turn off | * | turn off the [soldering station](object) the [blue](colour) one at the [far end](farthest)
  clean | * | Descale the [steel](material) [kettle](object), not the [plastic](not-look) one.
  clean | * | Sweep off the [bench](object) [covered in sawdust](look).
  sit | * | Grandad wants to sit in the [high-backed](look) [chair](object) [away from](far-from) the [draughty door](anchor).
  lie | * | I'd rather lie on the [blue](colour) [futon](object) than the [green](not-colour).
  place | * | Pile the offcuts in the [tallest](tallest) [barrel](object).
  place | * | Put my phone down on the [nightstand](object) on the [right](right).
  pour | * | Top up my cup from the [fuller](look) [cafetiere](object).
  cut | * | Halve the [avocado](object) that's [nearest](nearest) you.
  use | * | Measure it with the [yellow](colour) [tape](object) [on](on) the [stepladder](anchor).
  push | * | Shove the [big](largest) [grey](colour) [crate](object) over to the left wall.
  pull | * | Draw the [left-hand](left) [curtain](object) right back.
  press | * | Ring the [top](top) [doorbell](object).
  grasp | * | I want the [Thermapen](object) [we got for Christmas](unknown), the [red](colour) one.
  find | * | Point to the [lightest in weight](unknown) [dumbbell](object).
  find | * | The one [you brought last time](unknown).
  find | * | Locate the [sixth](unknown) [well plate](object).
  find | * | Identify the [Kinova](object) [that is booked for today](unknown).
  find | * | the [tallest](tallest) one [by](beside) the [window](anchor)
  find | * | The [fourth](fourth) one [up](bottom).
  find | * | It's the [smaller](smallest) [black](colour) one.
  find | * | that [woven](look) one [above](above) the [fridge](anchor)
  grasp | * | Pass the [Lurpak](object), it's the [silver](colour) one [in front of](before) the [jam](anchor).
  grasp | * | Hand me a [dry](look) [microfibre](material) [cloth](any).
  grasp | * | I need the [middle](middle) [router bit](object) [in](in) the [wooden case](anchor).
  grasp | * | Get me a [Kit Kat](any) [from](in) the [glass jar](anchor), not a [melted](not-look) one.
  grasp | * | bring the [shorter](shortest) [black](colour) [patch lead](object) would you
  grasp | * | Fetch the [taller](tallest) [pepper mill](object) [right of](right-of) the [stove](anchor).
  grasp | * | Give me the [Rubik's cube](object) that's [scrambled](look).
  grasp | * | The [lowest](bottom) [board game](object) in the stack, can you slide it out and bring it?
  grasp | * | Take the [far](farthest) [left](left) [placemat](object) away.
  grasp | * | Carry the [heavy-looking](look) [concrete](material) [doorstop](object) outside.
  grasp | * | I'd like my [Crocs](object), the [mint](colour) pair.
  grasp | * | Pick up the [nearest](nearest) [loose](look) [screw](object) before someone steps on it.
  grasp | * | Bring whichever [Nescafe](object) is [already open](look).
  grasp | * | For the salad I need the [wide](look) [wooden](material) [bowl](object) up [top](top).
  grasp | * | Hand me the [wrench](object) that is [third](third) [largest](largest).
  grasp | * | pick [foam](material) [dodecahedron](object) [between](between) [sponge](anchor) and [mug](anchor)
  open | * | Unzip the [khaki](colour) [canvas](material) [holdall](object).
  close | * | Put the cap back on the [red](colour) [Posca](object).
  clean | * | Rinse out the [Aeropress](object) [left of](left-of) the [grinder](anchor).
  turn on | * | Boot the [NUC](object) that's [second](second) from the [bottom](bottom).
  place | * | File this in the [green](colour) [box file](object) [furthest from](far-from) the [door](anchor).
  sit | * | Where's the [short](shortest) [padded](look) [stool](object)? I need to sit.
  find | * | Point to the [Tetra Pak](object) that is [crushed](look).
  find | * | Locate the [violet](colour) [blorp marker](object) in the [bottom](bottom) row.
  find | * | Identify the [largest](largest) [unpainted](look) [gnome](object).
  find | * | Find the [ArUco board](object) that is [farthest](farthest) and [tilted](look).
  find | * | Point to the [chrome](material) [cocktail shaker](object) on the [right](right).
  find | * | Locate the [middle](middle) [Dynamixel](object).
  find | * | Identify the [beige](colour) [keycap](object) [next to](beside) the [tweezers](anchor).
  find | * | Find the [Spam](object) that is [on top of](on) the [Domino sugar](anchor).
  find | * | Point to the [third](third) [ring binder](object) from the [right](right) that is [labelled](look).
  find | * | Locate the [smaller](smallest) [white](colour) [HomePod](object).
  find | * | Identify the [stoneware](material) [tagine](object) at the [rear](farthest).
  find | * | Find the [peg-in-hole rig](object) that is [left of](left-of) the [UR5](anchor).
  find | * | Point to the [tallest](tallest) [stack of coins](object).
  find | * | Locate the [squeeze bottle](object) that is [nearly empty](look).
  find | * | Identify the [rightmost](right) [yellow](colour) [Post-it](object) [on](on) the [monitor](anchor).
  find | * | Find the [dovetail saw](object) that is [above](above) the [chisels](anchor).
  find | * | Point to the [striped](look) [mitten](object) [inside](in) the [lost property box](anchor).
  find | * | Locate the [closest](nearest) [red](colour) [kanban bin](object).
  find | * | Identify the [Tiffany lamp](object) [behind](behind) the [chaise longue](anchor).
  find | * | Find the [rubber](material) [bung](object) that is [smallest](smallest).
  grasp | * | Get the [Babybel](object) sitting [in front of](before) the [hummus](anchor).
  grasp | * | That [awl](object) [in front of](before) the [leather scraps](anchor), may I have it?
  clean | * | Mop the [tile](object) [directly in front of](before) the [dishwasher](anchor).
  grasp | * | I want a [coaster](object), the [slate](material) one [in front of](before) the [photo](anchor).
  grasp | * | Pass the [Wacom pen](object), it rolled [to the left of](left-of) the [tablet](anchor).
  close | * | shut the [door](object) [left of](left-of) the [bookshelf](anchor)
  grasp | * | Just [left of](left-of) the [bread maker](anchor) there's some [yeast](object). Bring it.
  grasp | * | Fetch the [green](colour) [crimper](object) [over to the right of](right-of) the [reels](anchor).
  turn off | * | The [heater](object) [right of](right-of) the [desk](anchor) can go off now.
  grasp | * | I need the [zester](object) hanging [to the right of](right-of) the [ladle](anchor).
  grasp | * | Get the [second](second) [Oxo tub](object) from the [back](farthest).
  open | * | It's in a [drawer](object), [second](second) one [up](bottom). Open it.
  grasp | * | Hand me the [next](second) [biggest](largest) [Forstner bit](object).
  grasp | * | the [second](second) [towel](object) from the [top](top) the [white](colour) one
  grasp | * | Pull out the [third](third) [LP](object) from the [left](left) and bring it to me.
  press | button | Press the [fourth](fourth) [button](part) from the [right](right) on the [mixer](object).
  grasp | * | Take the [Polaroid](object) pinned [above](above) the [monitor](anchor).
  grasp | * | Bring the [trivet](object) that's [between](between) the [wok](anchor) and the [steamer](anchor).
  grasp | * | Get the [Fiskars](object) lying [far from](far-from) the [fabric](anchor).
  clean | * | Wash the [ramekin](object) that [has](holding) a [teaspoon](anchor) in it.
  grasp | * | Only the [short](shortest) [Kilner jar](object) will fit, so bring that.
  grasp | * | Fish the [guitar pick](object) out from [underneath](under) the [rug](anchor).
  grasp | * | Get the [Advil](object) [in](in) my [handbag](anchor).
  grasp | * | I think the [Velcro](object) is [behind](behind) the [sewing box](anchor); fetch it.
  grasp | * | Bring me a [hot drink](any), though not [cocoa](not-object).
  grasp | * | Hand me an [adhesive](any), whatever isn't [superglue](not-object).
  grasp | * | Take everyone's [dishes](any) away, but not the [gravy boat](not-object).
  grasp | * | I'd like a [straw](any), preferably not [green](not-colour).
  grasp | * | Get a [battery](any) that doesn't look [corroded](not-look).
  grasp | * | The [turquoise](colour) [Swingline](object), if you'd be so kind.
  grasp | * | We need a [tablecloth](object) for tonight. Bring the [ivory](colour) one.
  grasp | * | [Felt](material) [pads](any), please, from wherever they are.
  grasp | * | Could you hand me the [titanium](material) [spork](object)?
  turn on | * | Start the [dehydrator](object). It's the [black](colour) one in the [middle](middle).
  open | * | Crack open the [San Pellegrino](object) [closest to](beside) my [plate](anchor).
  grasp | * | Get the [blanket](object) at the [bottom](bottom), the [plaid](look) one.
  grasp | * | I'd like the [upper](top) [bento box](object), not the [pink](not-colour) one.
  grasp | * | hey robot [left](left) [Joy-Con](object) please
  grasp | * | Pick the [fattest](largest) [leek](object) for the soup.
  grasp | * | Give me the [wee](smallest) [jug](object) [by](beside) the [scones](anchor).
  grasp | * | Bring the [rasp](object) [at the front](nearest), the [curved](look) one.
  place | * | Rest the iron on the [black](colour) [silicone](material) [mat](object).
  cut | * | Trim the [longer](largest) [dowel](object) [on](on) the [bench](anchor).
  pour | * | Pour out the [Brita](object) that's [full](look).
  use | * | Sand it with the [blue](colour) [Bosch](object) [under](under) the [table](anchor).
  sit | * | Help me sit on the [rocker](object) [nearest](beside) the [bookcase](anchor).
  grasp | * | Back in a second, meanwhile get the [grater](object) out.
  grasp | * | Put the [Switch](object) right there on the far side.
  grasp | * | Bring some [white rice](any) for the curry.
  grasp | * | Get the [black tea](object), I'm nearly asleep.
  grasp | * | Set the [router](object) on the highest shelf.
  grasp | * | Move the [stool](object) to the right of the workbench.
  grasp | * | Put the [tulips](object) in the tallest vase.
  grasp | * | Drop the [bolt](object) in the third bin from the left.
  grasp | * | Lay the [fork](object) beside the striped plate.
  grasp | * | Pass me the [iron](object), this shirt is creased.
  grasp | * | Can I have a [chocolate](any)? Just a treat before bed.
  find | * | Left to right, scan the room for the [Chromecast](object).
  close | * | Close the [laptop](object) all the way.
  grasp | * | Top up the kettle later; right now I want my [slippers](object).
  grasp | * | Turn left at the sofa and fetch the [guitar](object).
  grasp | * | Get me a [drink](any), not the [lemonade](not-object).
  grasp | * | bring some [fruit](any) not the [pear](not-object)
  grasp | * | Pass a [tool](any) other than the [mallet](not-object).
  grasp | * | a [snack](any) please not the [peanuts](not-object)
  grasp | * | I'd like the [teaspoon](object) instead of the [ladle](not-object).
  grasp | * | hand me the [tumbler](object) rather than the [goblet](not-object)
  grasp | * | Any [utensil](any) but the [whisk](not-object).
  grasp | * | Fetch a [toy](any), anything other than the [drum](not-object).
  grasp | * | the [marker](object) not the [crayon](not-object)
  grasp | * | Bring a [vegetable](any) aside from the [leek](not-object).
  grasp | * | Grab the [shampoo](object), not the [conditioner](not-object).
  grasp | * | get a [container](any) not the [jar](not-object) though
  grasp | * | Bring an [empty](look) [jug](any).
  grasp | * | I need a [sharp](look) [pencil](any).
  grasp | * | Get me an [unused](look) [napkin](any).
  grasp | * | Pass a [wet](look) [flannel](any).
  grasp | * | Fetch a [new](look) [sponge](any).
  grasp | * | Any [full](look) [carafe](any) will do.
  grasp | * | Take away the [half-eaten](look) [muffin](object).
  grasp | * | Hand me an [open](look) [carton](any).
  grasp | * | Could I get a [dry](look) [tea towel](any)?
  grasp | * | Bring a [blank](look) [postcard](any).
  grasp | * | I want a [peeled](look) [satsuma](any).
  grasp | * | Pass the [orange](colour) [cup](object), not the [orange juice](not-object).
  grasp | * | Get the [green tea](object) [in](in) the [cupboard](anchor).
  grasp | * | Bring the [green](colour) [teapot](object).
  grasp | * | Hand me the [red](colour) [wine glass](object).
  grasp | * | Fetch the [black](colour) [pepper mill](object).
  grasp | * | Get the [white](colour) [board eraser](object).
  grasp | * | Pass the [yellow](colour) [pad](object).
  grasp | * | Bring the [blue](colour) [biro](object).
  grasp | * | Get the [brown](colour) [sugar bowl](object).
  grasp | * | Take the [throw](object) [on](on) the [recliner](anchor).
  grasp | * | Get the [cardigan](object) [in](in) the [armchair](anchor).
  grasp | * | Grab the [sock](object) [off](on) the [carpet](anchor).
  grasp | * | Fetch the [atlas](object) [from](on) the [bookshelf](anchor).
  grasp | * | Take the [second](second) [plate](object) [down](top) in the pile.
  grasp | * | Get the [third](third) [towel](object) [up](bottom).
  grasp | * | Bring the [third](third) [mug](object).
  grasp | * | Pass the [last](right) [tin](object) in the line.
  find | * | Find a [lit](look) [lantern](any).
  find | * | Show me an [open](look) [window](any).
  find | * | Is there an [empty](look) [hanger](any)?
  find | * | Point to any [unoccupied](look) [seat](any).
  find | * | Where's a [clean](look) [fork](any)?
  find | * | [Third](third) one [down](top).
  find | * | The [second](second) one [down](top).
  find | * | [Fourth](fourth) one [up](bottom).
  find | * | the [third](third) one [up](bottom)
  find | * | The [second](second) one.
  find | * | The [third](third).
  find | * | it's the [fourth](fourth) one
  open | * | Open the [fourth](fourth) [drawer](object) going [down](top).
  open | * | Open the [first](top) [drawer](object).
  open | * | Open the [last](bottom) [drawer](object).
  open | * | Open the [first](left) [door](object).
  open | * | Open the [last](right) [door](object).
  open | * | Try the [second](second) [cupboard](object), open it.
  open | * | open the [second](second) to [last](bottom) [drawer](object)
  open | * | Open the first [door](object) on your [right](right).
  open | * | Counting [upwards](bottom), open the [third](third) [locker](object).
