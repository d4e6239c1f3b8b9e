# Written by a model: office, electronics and workshop needs that do not name their target.
needs:
- serves: [pen | grasp | * | write, pencil | grasp | * | write, marker | grasp | * | write, crayon | grasp | * | write]
  say: |
    I need to write.
    Something to write with.
    I want to write something down.
    Got anything to write with?
    What can I write with?
    Let me jot that down.
    I have to take notes.
    Help me write.
    write
    Time to do some writing.
    I'd like to make a note.
    Point to something that writes.
    Which item here is used for handwriting?
    Locate the tool for writing.
    fetch writing implement
    I've got paper but nothing to put the words down with.
    Quick, she's about to read out the number and I'll never remember it.
    um I need to like scribble something real quick
    I must fill in this birthday card before Gran arrives.
    How am I meant to do the crossword with my bare fingers?
    This envelope still needs an address on it.
    I want to add eggs to the shopping list.
    Could you find me something for note-taking?
    I feel like writing a letter by hand.
    The lecture's starting and I have nothing to take notes with.
    What would I use to fill out this questionnaire?
    Bring me whatever writes.
    I should leave a message on this pad for my roommate.
    Need to tick these boxes.
    I'm going to do today's diary entry, what can I write it with?
    so uh is there anything here I could write with
    Pass me something to scrawl a reminder with.
    My notebook is open and I'm ready to start copying this out.
    An object that leaves marks on paper.
    I want to practise my handwriting.
    Give my son something to do his spelling worksheet with.
    I've had an idea and want it on paper before it goes.
    Anything that'll write will do.
    Show me what I'd use to note down an address.
    I'd like to annotate the margins.
    Mine just ran out of ink in the middle of a sentence.
    Can I borrow something to put my name on this list?
    I need to mark the date on the calendar.
    get item for taking notes by hand
    These postcards won't write themselves.
    I want to do the sudoku.
    Is there something on the desk I could copy down the recipe with?
    Writing utensil, please.
    hang on hang on let me note that
    I have a stack of essays to correct.
    What do people hold when they write?
    I need to record these readings in the logbook.
- serves: [pen | grasp | * | write]
  say: |
    I need to sign this.
    The courier wants a signature.
    This form has to be completed in black ink.
    Something to sign the contract with.
    I have to write a cheque.
    What can I initial these pages with?
    uh they need me to sign here
    Get the author something for autographs.
    The thing with ink and a clicky top.
    I'm ready to put my name on the lease.
    fetch item for signing
    Her permission slip still isn't signed.
- serves: [pencil | grasp | * | draw, crayon | grasp | * | draw, marker | grasp | * | draw, pen | grasp | * | draw]
  say: |
    I want to draw.
    Something to sketch with.
    The kids would like to do some colouring.
    I'm in the mood to doodle.
    What can I draw a picture with?
    Let me rough out a diagram on this napkin.
    She has a coloring book and nothing to fill it in with.
    Find me a thing for shading.
    can I get something to um trace this outline
    I'd love to sketch that view.
    get drawing implement
    Which of these could a child draw a house with?
- serves: [marker | grasp | * | mark]
  say: |
    I need to write on the whiteboard.
    These moving boxes need labelling in big letters.
    I want to highlight the key passages.
    Something permanent to put the date on freezer bags.
    What will write on plastic?
    I'm lettering a sign that must be readable across the street.
    Make this paragraph stand out in yellow, what do I use?
    need to black out the address on this parcel
    Get me something for the flip chart.
    The thick felt-tipped thing.
    I have to put names on the party cups.
    Which one draws bold lines?
- serves: [notebook | grasp | * | write, paper | grasp | * | write, sticky notes | grasp | * | write]
  say: |
    I need something to write on.
    I've got a pen but nowhere to put the words.
    What can I take notes in?
    Anything blank I can scribble on?
    Something to draw on, please.
    I don't want to write the number on my hand.
    Where can I jot my ideas?
    uh got anything to make a list on
    Bring me something to keep the minutes in.
    The child has crayons and is eyeing the wall; give her something else to draw on.
    fetch writing material with blank pages
    I need space to work this sum out by hand.
- serves: [whiteboard | find | * | write]
  say: |
    Where can I sketch this so the whole team sees it?
    Let's brainstorm on something big we can wipe off.
    I have a dry-erase marker, where do I write?
    The surface the teacher writes on.
    I want to work through the equation in front of the class.
    go to the place for meeting diagrams
    Where should the agenda be written up?
    we need to like map this out on the wall somewhere
    Show me where to draw the flowchart for everyone.
    Which thing here can be written on and wiped clean?
    We need somewhere to keep score where all can see.
    I'd like to diagram the architecture during stand-up.
- serves: [eraser | grasp | * | erase]
  say: |
    I need to rub this out.
    I made a mistake in pencil.
    Something to erase with.
    Oops, wrong answer in seven across.
    What removes pencil marks?
    These guide lines have to come off the drawing.
    ah no I spelled it wrong and want it gone
    Point to the thing that undoes writing.
    I want to get rid of this graphite smudge.
    Help me wipe out what I just wrote.
    get item for erasing
    The library book has pencilled notes I should remove.
- serves: [pencil sharpener | grasp | * | sharpen]
  say: |
    My pencil is blunt.
    The lead just snapped.
    I need a finer point on this.
    What can I sharpen these colouring pencils with?
    This crayon's worn flat.
    the tip broke again ugh
    The little thing you twist a pencil in.
    My lines are getting fat and dull.
    These new pencils have no points yet.
    locate tool for sharpening pencils
    I can't do fine detail with a stub this dull.
    Which item leaves wood shavings behind?
- serves: [book | grasp | * | read, magazine | grasp | * | read, newspaper | grasp | * | read, ipad tablet | grasp | * | read]
  say: |
    I want to read.
    Something to read.
    I feel like reading.
    Anything to read around here?
    What can I read?
    Reading time.
    read
    Get me some reading material.
    I'd like to lose myself in a story.
    I need to study.
    Bring me something to leaf through while I wait.
    I always read a bit before bed.
    The kids want a bedtime story.
    Point to something with pages to read.
    Which item here is meant for reading?
    um I kinda wanna read for a while
    I'd like to finish my chapter.
    Is there any literature in this room?
    It's a long train ride and I'll want something to get stuck into reading.
    I could do with a good read.
    Find me a page-turner.
    fetch reading matter
    I have to revise for tomorrow's exam.
    Grandpa would like to be read to.
    I want to curl up with some fiction.
    Give me something printed to browse.
    I'm dying to know how the plot ends.
    Let me catch up on my reading.
    What could I flip through over coffee?
    I fancy some poetry.
    Something with words in it to pass the time.
    My club meets Thursday and I'm only on page forty.
    I'd rather read than watch TV.
    hey got anything good I could read
    Where would I find a story?
    I've got my glasses on, now I just need something worth reading.
    Let's do some quiet reading.
    She's learning to read and needs to practise.
    Hand me a thing I can study from.
    I'm in the mood for a whodunnit.
    I would like to spend the afternoon reading.
    Some light reading, please.
    Show me what a bookworm would pick up.
    I want to learn some history from the printed page.
    Can you get me anything to skim in the bath?
    need a read for the beach
    I'd like to read aloud to the class.
    I'm bored and want to read a few pages.
    What is there to peruse?
    Let me read.
- serves: [newspaper | grasp | * | read, magazine | grasp | * | read, ipad tablet | grasp | * | read, phone | grasp | * | read]
  say: |
    I want to read the news.
    What are today's headlines?
    Let me see the sports pages.
    I'd like to catch up on current affairs over breakfast.
    Something with articles in it.
    I want to check my horoscope.
    any celebrity gossip I can flick through
    Where can I read about the election?
    Bring me the thing with the classifieds.
    I never miss the Sunday columns.
    I'd like to browse the fashion spreads.
    get source of daily news
- serves: [keyboard | use | * | type, laptop | use | * | type]
  say: |
    I need to type.
    Something to type on.
    What can I type with?
    I want to type a letter.
    type
    Where do I enter my password?
    Point to the thing used for typing.
    The device for entering text.
    I have to type up these notes.
    Which item here has keys with letters on?
    Let me key in these figures.
    I'd like to practise touch typing.
    uh where do I type
    Locate the tool for inputting words into a computer.
    I've a report to bash out by five.
    The cursor is blinking and I have no way to put letters in.
    Where would I hit Enter?
    I need to press control alt delete.
    enter text
    I want to write some code.
    Show me where my fingers go to compose an email.
    The thing with the space bar.
    Time for data entry.
    I have an essay to type.
    What do I use to fill in this online form?
    The QWERTY thing.
    I must transcribe this interview.
    so I gotta like type something in real quick
    Help me get this text into the computer.
    I want to run a command in the terminal.
    Where's the Escape key?
    What does a typist work on?
    I'd like to tap out a reply in the work chat.
    It's asking for my username.
    find text input device
    I'm going to word-process my CV.
    Let me do some typing.
    I want to test how many words a minute I can do.
    Caps lock is on, where do I switch it off?
    These addresses need typing into the spreadsheet.
    Which of these turns keystrokes into words?
    I can click but I can't enter any characters.
    My thesis won't type itself.
    Anything here I can type on?
    I'd like to draft a blog post.
    What would a programmer hammer away at all day?
    Typing, please.
    I have to backspace over that line.
    The peripheral you use with all ten fingers.
    I need to put a search term in the box on the screen.
- serves: [computer mouse | use | * | click]
  say: |
    The device that moves the cursor.
    I need to click on something.
    What do I scroll with?
    I want to drag this file to the other folder.
    How do I move the pointer?
    Something to point and click with.
    I hate this trackpad.
    where's the thing for right clicking
    Double-click the icon, it says. With what?
    Locate the pointing device.
    The arrow on the screen needs to go over there.
    Which item here selects things on the monitor?
    I want to scroll down the page.
    The gadget with a wheel that slides about beside the keyboard.
- serves: [mouse pad | find | * | support]
  say: |
    My mouse won't track on this glass.
    What does the mouse glide on?
    The cursor jumps because the desk is too shiny.
    Something to go under the mouse.
    I'm scratching the desktop with all this clicking and sliding.
    need a better surface for mousing
    The soft square next to the keyboard.
    Find what makes pointing smoother.
    The pointer skips on this surface.
    What's the mat for the clicky thing?
    Give the optical sensor something to read.
    My wrist drags on the bare desk when I game.
- serves: [laptop | use | * | work, desktop computer | use | * | work, ipad tablet | use | * | work, phone | use | * | work]
  say: |
    I need to check my email.
    I want to go online.
    Time to get some work done.
    Let me look that up on the internet.
    I have a spreadsheet to finish.
    What can I browse the web on?
    I've got a Zoom meeting in five minutes.
    gotta do my online banking
    I want to order something from a website.
    Which device runs software?
    I'm working from home today.
    The slides for tomorrow need editing.
    Something to google it on.
    I should log in and submit my timesheet.
- serves: [monitor | find | * | display, laptop | find | screen | display, television | find | * | display]
  say: |
    The device that shows what the computer is doing.
    Where does the picture from the PC appear?
    I need something to plug this HDMI lead into so I can see.
    What displays my windows and icons?
    The tower is running but I can't see any output.
    locate visual output device
    I want more room to view my spreadsheets.
    the thing I stare at all day at work
    Where do I look to see what I'm typing?
    Which item is full of pixels?
    Where will my desktop show up once it boots?
    A second view for my code would help.
- serves: [stapler | grasp | * | fasten, paper clip | grasp | * | fasten]
  say: |
    These pages need to stay together.
    I want to fasten these sheets.
    Something to attach the receipt to the form.
    The handouts keep coming apart.
    What binds papers at the corner?
    I need to staple this.
    how do I keep this report in one piece
    Join these three documents for me, what would do it?
    Point to the thing for holding loose pages together.
    I have thirty exam packs to collate and fix.
    get paper fastener
    Don't let the cover letter get separated from the résumé.
- serves: [tape | grasp | * | stick, glue stick | grasp | * | stick, glue bottle | grasp | * | stick]
  say: |
    I need to stick this down.
    Something sticky.
    I've torn the page.
    What can I paste these photos in the scrapbook with?
    The envelope flap won't stay shut.
    We're making a collage.
    any kind of adhesive
    The label is peeling off.
    I want to stick two bits of card together.
    uh this cutout has to go on the poster and stay there
    Which item makes paper adhere?
    The spine of my book is coming away.
- serves: [tape | grasp | * | seal]
  say: |
    I need to seal this box.
    I'm wrapping presents and the paper won't stay folded.
    This parcel has to be closed up before it ships.
    Something to mask the edges before I paint.
    The carton flaps keep springing open.
    What can I patch this split hose with for now?
    the sticky stuff on a roll
    I want this sign on the door without making holes.
    That frayed wire should be wrapped up.
    get packing adhesive
- serves: [glue gun | grasp | * | glue, glue bottle | grasp | * | glue, glue stick | grasp | * | glue]
  say: |
    The handle broke off my mug and I want to mend it.
    I need to bond these two pieces.
    My model aeroplane's wing came off.
    What will fix these beads to the wreath?
    The sole is coming away from my shoe.
    something to stick the ornament's head back on
    This veneer is lifting.
    Locate the tool for hot-melt craft work.
    I want to put this broken vase back together.
    The felt needs sticking onto the wood for good.
- serves: [hole punch | grasp | * | punch]
  say: |
    These sheets have to go in a ring binder but have no holes.
    I need two holes in the margin.
    What perforates paper for filing?
    The thing that makes little confetti circles.
    I want to thread ribbon through this gift tag.
    um these won't go on the rings
    Get the pages ready for the lever arch file.
    find tool for making holes in paper
    Something to put holes down the edge of this handout.
    How do I get this page onto a treasury tag?
    The binder's open but the sheet is unpierced.
    perforate documents
- serves: [folder | grasp | * | store, filing cabinet | open | * | store]
  say: |
    I need to file these documents.
    My paperwork is all over the place.
    Something to keep these certificates flat and in order.
    Where do the old invoices get archived?
    I want to organise my tax records.
    what can I keep all these handouts in
    These contracts should be sorted alphabetically and kept.
    Where would the client records be?
    Loose bills everywhere; help me get them filed.
    store paperwork
- serves: [sticky notes | grasp | * | remind]
  say: |
    I want to leave a reminder on the monitor.
    Something to flag these pages with.
    Those little yellow squares.
    What can I write a memo on and stick to the fridge?
    Everyone needs to put their ideas up on the wall, one each.
    need to mark where he should sign
    I'd like to tag my lunch with my name, something peelable.
    get self-adhesive memo
    I'd like to leave a quick note on her door.
    Something to mark my place that peels off cleanly.
    we need cards for the kanban wall
    A small adhesive slip for a phone message.
- serves: [drawing pin | grasp | * | pin]
  say: |
    I want to put this flyer up on the corkboard.
    What holds a notice on the board?
    Something small and pointy to tack up a photo.
    Let's mark the cities we've visited on the wall map.
    the rota keeps dropping off the bulletin board
    I need to tack this up.
    The poster's corner needs pinning.
    fetch fastener for cork
    What do I push through the paper into the cork?
    The kids' drawings should go up on the pinboard.
    something to stick in the board to hold this
    This schedule needs tacking to the cubicle wall.
- serves: [notice board | find | * | display]
  say: |
    Where do announcements go?
    I have a flyer everyone should see.
    Where would I pin up the rota?
    Show me where staff memos are posted.
    I want to advertise my bike for sale to the office.
    where do people put lost and found ads
    Take me to where the exam results are displayed.
    I've got a thumbtack and a leaflet, now where?
- serves: [envelope | grasp | * | mail]
  say: |
    I need something to post this cheque in.
    What do I mail this card in?
    I have a stamp and a note but nothing to put them together with.
    Something to seal this cash in for the wedding.
    The form has to go back by post.
    uh I wanna send this through the mail
    The paper sleeve you write the address on.
    Has any post come for me?
    My letter's written and needs enclosing.
    What goes around an invitation before it's mailed?
    get mailer for documents
    Something to put the payslip in and lick shut.
- serves: [clipboard | grasp | * | support]
  say: |
    I need to write while standing up.
    Something firm to lean this form on as I walk round.
    I'm doing a stocktake and my checklist keeps flopping.
    What holds the petition while people sign it?
    need a hard backing for the survey sheets
    The thing inspectors carry their papers on.
    Give the patient something to rest the questionnaire on.
    get portable writing support
    The coach wants to tick off names on the field.
    There's no table out there to write against.
    The board with a spring grip at the top.
    I'm taking signatures door to door.
- serves: [rubber stamp | grasp | * | stamp]
  say: |
    These invoices have to be marked PAID.
    I need the company seal on this.
    The thing you press on an ink pad.
    What puts the received date on the mail in one thump?
    make it look official with the approved mark
    I have two hundred forms that need the same imprint.
    Something to ink the logo onto loyalty cards.
    locate tool for stamping
- serves: [pen holder | place | * | store, pencil case | place | * | store]
  say: |
    My pens are rolling all over the desk.
    Where do the pencils go?
    Somewhere to keep my markers together.
    What can I tidy these crayons into?
    I keep losing my biros, they need a home.
    where should I stick this highlighter when I'm done
    Something to hold the school stationery.
    stow writing tools
    Where does this biro belong?
    I want my felt-tips upright and in reach.
- serves: [calculator | grasp | * | calculate, phone | grasp | * | calculate]
  say: |
    I need to add these numbers up.
    I can't do long division in my head.
    Something to do sums on.
    Help me work out the tip.
    What can I compute a square root with?
    gotta crunch some numbers
    The receipts need totalling.
    Which device does arithmetic?
    I want to split the bill seven ways.
    My maths homework has percentages in it.
    What's 348 times 27? I need something to work it out.
    compute totals
- serves: [ruler | grasp | * | measure, tape measure | grasp | * | measure, caliper | grasp | * | measure]
  say: |
    I need to measure this.
    How long is this thing?
    Something to measure with.
    What tells me the width in centimetres?
    I want to check the size of this photo.
    is this six inches or seven
    Locate the tool for measuring length.
    I need the dimensions of the parcel.
    Let's see how much the seedling has grown.
    Which item has millimetre markings?
    take measurement
    I'd rather not guess how wide the gap is.
    how big is it exactly
    I have to know the depth of this drawer.
- serves: [tape measure | grasp | * | measure]
  say: |
    Will the sofa fit through that door?
    I need the length of the room.
    We're sizing the window for curtains.
    What can I check my waist size with?
    Let's see how tall the kids are now.
    how many metres of carpet do we need
    The retractable thing builders use for distances.
    I have to mark off eight feet on this plank.
    Is the alcove wide enough for a fridge?
    measure wall span
    How far is it from wall to wall?
    The tailor wants my inside leg.
- serves: [ruler | grasp | * | draw]
  say: |
    I need to draw a straight line.
    My lines come out wobbly.
    Something with a straight edge.
    I want to underline the title neatly.
    What do I use to put a margin on the page?
    gotta draw the axes for this graph
    Help me join these two points exactly.
    A guide for scoring this card.
    What keeps the pencil from wandering when I rule a table?
    I have to draw a neat border.
    get straightedge
    This triangle needs three clean sides.
- serves: [caliper | grasp | * | measure]
  say: |
    I need this shaft's diameter to a tenth of a millimetre.
    How thick is this washer exactly?
    Something to check the bore precisely.
    Is the machined part within tolerance?
    the sliding gauge with jaws
    What measures tiny parts accurately?
    I can't tell if this rod is five mil or six.
    verify outer diameter
    I have to know the exact gauge of this sheet.
    What size is this drill bit? The marking's worn off.
    A precision instrument for inside and outside dimensions.
    gotta dimension this bracket for the cad model
- serves: [spirit level | grasp | * | level]
  say: |
    Is this shelf straight?
    I think the picture's hanging crooked, how do I check?
    The tool with the bubble in it.
    I need to make sure the post is plumb.
    things keep rolling off the counter is it sloping
    What tells me if a surface is horizontal?
    The washing machine must sit perfectly flat.
    check for tilt
    I want the tiles dead horizontal.
    Something to true up the TV bracket.
    does that look wonky to you let's check properly
    Are these two hooks at the same height?
- serves: [printer | use | * | print]
  say: |
    I need to print this.
    I want a hard copy.
    Where do I make photocopies?
    My boarding pass has to be on paper.
    The machine that puts documents on paper.
    I have to scan my passport.
    where did my printout come out
    What takes the toner?
    We need twenty copies of the agenda.
    Help me turn this signed page into a PDF.
    run off the shipping label
    Which device always has the paper jam?
- serves: [shredder | use | * | shred]
  say: |
    These papers are confidential and must be destroyed.
    Nobody should be able to read my old bank statements.
    What turns documents into strips?
    I need to shred this.
    how do I get rid of these payslips securely
    This has my account number on it, so it can't just go in the bin.
    destroy sensitive files
    Where do expired personnel records get chopped up?
    Something to guard against identity theft from my rubbish.
    The machine that eats paper.
    Legal says these drafts must be made unreadable.
    I want this letter in a thousand pieces.
- serves: [projector | turn on | * | project, television | turn on | * | display]
  say: |
    I need to show my slides to the room.
    Let's get the presentation up big.
    What throws the picture on the wall?
    The audience can't all crowd round my laptop.
    we want a cinema sized image for movie night
    The device for giving a slideshow.
    start display for lecture
    How do I share my screen with everyone in here?
    The pitch starts in five and nothing's up on the wall.
    What beams the lesson onto the pull-down screen?
    We'd like to watch the film on a sheet in the garden.
    The box on the ceiling with a bright lens.
- serves: [phone | grasp | * | call, telephone | grasp | * | call]
  say: |
    I need to make a call.
    I want to ring my mum.
    Something's ringing.
    Let me talk to my daughter in Toronto.
    What can I dial this number on?
    I should call the dentist and reschedule.
    uh I gotta get hold of my boss
    Call an ambulance!
    The device for talking to people far away.
    I'd like to order a takeaway by calling them.
    I have to let them know I'll be late.
    We need to reach the police right now.
    I want to check my voicemail.
    I promised to give Dad a buzz.
- serves: [phone | grasp | * | message, ipad tablet | grasp | * | message]
  say: |
    I want to send a text.
    Did anyone message me?
    Let me scroll through Instagram.
    I need to scan this QR code.
    Something just buzzed with a notification.
    wanna facetime the grandkids
    I have to get the login code they sent me.
    What can I book a ride on?
    The touchscreen thing with my apps.
    I should reply to the family WhatsApp.
    Let me see if she's written back.
    I need to post this on my story.
- serves: [charger | grasp | * | charge, power bank | grasp | * | charge, cable | grasp | * | charge]
  say: |
    My phone is dying.
    I'm on two percent.
    I need to charge this.
    The laptop's about to shut down.
    What can I top up my tablet with?
    Something to recharge my earbuds.
    ugh low battery warning again
    My mobile's gone flat.
    I need some juice for my phone.
    Point to what brings a dead smartphone back.
    recharge device
    My e-reader won't last the evening.
- serves: [power bank | grasp | * | charge]
  say: |
    I need to charge my phone on the go.
    There'll be no sockets at the campsite.
    Something portable to keep my mobile alive all day.
    What can top up a phone during a blackout?
    need spare charge for the hike
    The brick that stores electricity for gadgets.
    I'll be on a coach for ten hours with nowhere to plug in.
    pack backup energy for tablet
    My mobile will die halfway through the festival.
    Something pocket-sized to recharge from.
    The flight has no USB ports.
    I want charge without a wall nearby.
- serves: [power outlet | find | * | power, power strip | find | * | power]
  say: |
    Where can I plug this in?
    I need electricity.
    I've got my charger, now where does it go?
    Show me a source of mains power.
    The vacuum needs plugging in.
    is there anywhere to get power round here
    Where would I connect the lamp?
    locate AC supply
    This drill has a cord and needs somewhere to draw current.
    Any place to hook up my laptop's adapter?
    My laptop's lead is in my hand, where's the mains?
    The holes in the wall that give electricity.
- serves: [power strip | grasp | * | power]
  say: |
    I've run out of sockets.
    The lead doesn't reach the wall.
    Five gadgets and just one outlet.
    What lets me plug in several things at once?
    I need power out at the far end of the garage.
    something with surge protection for the computer stuff
    The mower's cable is three metres too short.
    add more outlets at desk
    The tree lights are too far from the mains.
    Everyone at this table wants to plug in.
    we need like a multi socket thing
    How do I get electricity to the middle of the room?
- serves: [plug | pull | * | disconnect]
  say: |
    Disconnect it from the mains.
    What do I pull out of the wall to cut the power?
    The bit with prongs on the end of the cord.
    I want the iron completely disconnected before we leave.
    just yank it out of the socket
    Which end goes in the outlet?
    Unplug it.
    isolate appliance from supply
- serves: [battery | grasp | * | power]
  say: |
    The remote has gone dead.
    The smoke alarm keeps chirping.
    I need two AAs.
    What makes this toy run?
    The wall clock has stopped.
    my torch is getting really dim
    Something to power the wireless mouse.
    The little cylinder with plus and minus ends.
    It says cells not included.
    replace spent cell
    My controller needs fresh triple As.
    Something to put in the flashlight so it works.
- serves: [cable | grasp | * | connect]
  say: |
    I need to connect the laptop to the monitor.
    Something to link these two devices.
    How do I hook the console up to the TV?
    I want to sync my camera with the computer.
    the printer isn't attached to anything
    What carries the signal from here to there?
    I'd rather have a wired connection.
    get lead for data transfer
    I've got the wall adapter but nothing to run from it to my phone.
    What goes between the amp and the guitar?
    The monitor says no signal because nothing joins it to the PC.
    Something with a USB-C end.
- serves: [router | find | * | connect]
  say: |
    The wifi is down.
    Where does the internet come from?
    I need to reboot the network.
    The box with antennas and blinking lights.
    The wireless password is printed on something.
    no connection again what do I restart
    Where does this ethernet lead go?
    locate broadband equipment
    None of the pages will load on any device.
    Which gadget broadcasts the signal?
    The provider says to turn the box off and on.
    My video keeps buffering; where's the network gear?
- serves: [usb stick | grasp | * | store, hard drive | grasp | * | store]
  say: |
    I need to back up my files.
    Something to save these photos on.
    My laptop is out of storage.
    How can I take this presentation to another computer?
    What holds data?
    gotta bring the pdf to the print shop somehow
    I want an offline copy of my thesis.
    get removable storage
    The video is too big to email.
    Which item keeps gigabytes of documents?
    Something to make a bootable installer on.
    Where can I copy this folder to hand it over?
- serves: [cd | grasp | * | play]
  say: |
    Something to put in the disc player.
    The shiny round thing with the album on it.
    I want to burn these songs onto something.
    The tray is open, what do I load?
    where's the film we rented
    The old software installs from optical media.
    What has the wedding video recorded on it?
    fetch disc
- serves: [headphones | grasp | * | listen, earbuds | grasp | * | listen]
  say: |
    I want to listen without bothering anyone.
    Something to block out the office noise.
    The baby's asleep and I'd like to hear my podcast.
    What can I wear to hear music?
    I need private audio for this call.
    wanna have some tunes on my run
    Nobody on the bus wants to hear my videos.
    The things that go on your ears for sound.
    I'd like to listen to my audiobook in bed while she sleeps.
    get personal listening device
    It's too loud in here to concentrate.
    Only I should hear this voice message.
- serves: [speaker | turn on | * | listen, radio | turn on | * | listen]
  say: |
    I want to listen to music.
    Let's have some tunes.
    It's too quiet in here.
    Put some jazz on.
    What can play my playlist out loud?
    I feel like dancing.
    can we get some background music going
    The device that sound comes out of.
    I'd like to hear the morning broadcast.
    This party needs a beat.
    Tune in to the traffic report.
    play audio for whole room
- serves: [microphone | grasp | * | record]
  say: |
    They can't hear me at the back.
    I want to record my voice.
    It's my turn at karaoke.
    What do I speak into?
    We're taping a podcast.
    need something to pick up the vocals
    The best man is about to give his speech to two hundred guests.
    The device that captures sound.
    get audio input
    Pass something to the lady with a question so the hall can hear.
    My voice needs amplifying.
    I'm doing a voice-over.
- serves: [camera | grasp | * | photograph, phone | grasp | * | photograph]
  say: |
    I want to take a picture.
    Quick, the cat's doing something adorable!
    Let's get a group shot.
    What can I film this with?
    I need to document the damage for the insurer.
    ooh that sunset I have to capture it
    The thing with a lens and shutter.
    Selfie time.
    I'd like to record her first steps.
    photograph the scene
    Say cheese! Oh, I've nothing to shoot with.
    I need a photo of this for the listing.
- serves: [webcam | find | * | film, laptop | find | * | film]
  say: |
    They can't see me on the video call.
    What films my face for meetings?
    Where do I look when I'm streaming?
    The little lens that sits on the monitor.
    I need video for my online interview.
    uh my picture's black on teams
    locate video input for conferencing
    Which device shows me to the remote team?
    I want to cover the thing that watches me at my desk.
    The teacher wants faces visible in online class.
    What do vloggers clip to their screen?
    Aim the video feed at my face.
- serves: [tripod | grasp | * | support]
  say: |
    My shots keep coming out shaky.
    Something to hold the camera still.
    I want to be in the family photo too, so the camera must stand alone.
    The three-legged stand.
    doing a long exposure tonight need it steady
    What can I mount my phone on for filming?
    I'm shooting a time-lapse and can't hold it for an hour.
    get camera support
    I need hands-free filming at eye level.
    The night photos are all blurred from my wobble.
    What screws into the bottom of a camera?
    Every product shot must have exactly the same framing.
- serves: [drone | find | * | fly]
  say: |
    I want aerial footage of the house.
    The flying gadget with four propellers.
    How can I inspect the roof without climbing up?
    Let's get a bird's-eye shot.
    something I can pilot round the park by remote
    Which device hovers?
    survey field from above
    I'd like to film the garden from the air.
- serves: [vr headset | grasp | * | play]
  say: |
    I want to try virtual reality.
    The thing you strap over your eyes to be inside a game.
    Let me walk around the 3D model as if I were there.
    What do I wear for immersive video?
    wanna play beat saber
    I'd like to step into a simulated world.
    get immersive display
    Which gadget shows 360-degree scenes when I turn my head?
- serves: [robot | find | * | automate]
  say: |
    The machine that picks and places parts by itself.
    Which thing here has joints and a gripper?
    I want to test my motion-planning program on real hardware.
    What automates the assembly step?
    show me the mechanical manipulator
    Where's the thing I teach waypoints to?
    locate programmable handling machine
    Something that can repeat this movement all night unattended.
- serves: [circuit board | find | * | compute]
  say: |
    The green thing with chips on it.
    What do these resistors get soldered onto?
    I need something to flash the firmware to.
    Where are the electronics from inside the radio?
    the flat part with copper traces
    I want to inspect the blown capacitor.
    find electronic assembly
    What do I wire this sensor to for my prototype?
- serves: [scissors | grasp | * | cut, box cutter | grasp | * | cut]
  say: |
    I need to cut this paper.
    Something to snip the tag off.
    What can I trim the ribbon with?
    I want to clip out this coupon.
    The wrapping paper's too big.
    there's a loose thread I wanna cut
    Locate the tool for cutting fabric.
    This string is too long.
    We're cutting out shapes for a craft project.
    The packet says cut along the dotted line.
    get cutting tool for card
    These photos need their edges trimmed.
- serves: [box cutter | grasp | * | cut, scissors | grasp | * | cut, knife | grasp | * | cut]
  say: |
    I need to get this parcel open.
    The delivery is taped up like a fortress.
    Something to slit packing tape.
    What can I break down this cardboard with?
    I can't get into this blister pack.
    um need something sharp for the shrink wrap
    I have to score the drywall.
    The carpet edge wants trimming.
    open shipping carton with blade
    Help me slice through these straps on the pallet.
    What gets through all this brown tape?
    My order's arrived and I can't tear it open.
- serves: [hammer | grasp | * | pound]
  say: |
    I need to drive this nail in.
    Something to pound with.
    There's a nail sticking up from the floorboard.
    What can I knock these tent pegs in with?
    This dowel needs a good whack.
    gotta bang this dent out
    Locate the tool for striking.
    I want to smash this old tile.
    What do I hit the chisel with?
    I have to pull some bent nails out.
    The picture hook has to be tapped into the wall.
    get impact tool
- serves: [screwdriver | grasp | * | screw, drill | grasp | * | screw]
  say: |
    This screw is loose.
    I need to take the back off this toy.
    Something to tighten the hinge.
    What undoes a Phillips head?
    The cupboard handle is wobbling.
    the battery cover is screwed on ugh
    I want to open up the computer case.
    Locate the tool for turning screws.
    I have to remove the switch plate.
    These brackets need screwing to the wall.
    unscrew panel
    Which item fits a slotted head?
- serves: [drill | grasp | * | drill]
  say: |
    I need to make a hole in the wall.
    Something to bore through this plank.
    The wall plugs need holes first.
    What makes pilot holes?
    gotta get a cable through the back of the desk
    The power tool with a spinning bit.
    I'm putting up a shelf on masonry.
    This planter has no drainage holes.
    bore 8 mm hole
    Which tool has a chuck and a trigger?
    I have to put holes in this bracket.
    What goes through brick?
- serves: [wrench | grasp | * | tighten, pliers | grasp | * | tighten]
  say: |
    This nut won't budge.
    I need to tighten a bolt.
    The pipe fitting under the sink is dripping.
    What can I take the bike wheel off with?
    Something for more torque on this hex head.
    it's only finger tight I need to really crank it
    Locate the tool for loosening nuts.
    I have to undo the gas connector.
    The shower head is seized on.
    torque fasteners
    The radiator valve needs a quarter turn.
    Something that fits a thirteen-millimetre bolt.
- serves: [pliers | grasp | * | grip]
  say: |
    I need to bend this wire.
    Something to grip this tiny pin and pull it out.
    What can I crimp the connector with?
    My fingers can't get hold of this staple in the wood.
    gotta snip and strip this cable
    I want to squeeze this chain link shut.
    The tool with pinching jaws.
    twist wire ends together
    This fish hook needs flattening.
    Which tool cuts copper wire?
    Something to pull out a split pin.
    The zip's slider needs pinching tighter.
- serves: [hex key | grasp | * | tighten]
  say: |
    I'm assembling flat-pack furniture.
    This screw has a six-sided socket.
    The little L-shaped tool.
    I need to adjust my bike saddle.
    what tightens the ikea bed
    There's a grub screw in the door lever.
    Something for socket cap bolts.
    The office chair's armrest bolts have hexagonal holes.
    The instructions show a bent metal rod turning the bolts.
    My handlebars have slipped and need a five-mil tool.
    get driver for hexagon socket
    The bookcase kit came with a tool and I've mislaid it.
- serves: [saw | grasp | * | cut]
  say: |
    This plank is too long.
    I need to cut some wood.
    What will get through this metal pipe?
    The tool with teeth.
    That branch has to come off.
    gotta take two inches off the table legs
    I want to cut the skirting board to length.
    Something for sawing.
    crosscut timber
    The curtain pole needs shortening.
    I'm cutting plywood for a shelf.
    The Christmas tree trunk needs an inch off.
- serves: [chisel | grasp | * | carve]
  say: |
    I need to cut a recess for the hinge.
    I'd like to carve some wood.
    What do I pare this joint with?
    The blade you tap with a mallet.
    need to square up this mortise
    Something to chip out the old mortar.
    I want to gouge a groove in the oak.
    get carving tool
    The lock won't sit flush until I dig out some wood.
    What does a woodcarver shave with?
    I'm cutting dovetails.
    This dried glue blob needs paring off the joint.
- serves: [axe | grasp | * | chop]
  say: |
    I need to split some logs.
    We're out of kindling.
    What can I chop firewood with?
    That dead tree has to be felled.
    something to hack through this root
    The lumberjack's tool.
    These rounds are too fat for the stove.
    chop wood
    The campfire needs smaller pieces of wood.
    What do I swing at the chopping block?
    Winter's coming and the woodpile is all whole rounds.
    I have to lop the limbs off this fallen pine.
- serves: [sandpaper | grasp | * | smooth, sander | grasp | * | smooth, metal file | grasp | * | smooth]
  say: |
    This edge is rough.
    I need to smooth the wood.
    I keep getting splinters from the bench.
    What takes old varnish off?
    The filler has dried and needs rubbing down.
    something abrasive please
    There's a burr on the cut pipe.
    I want to round off this sharp corner.
    prep surface before staining
    The key is a hair too thick and needs grinding down.
    The door sticks and needs a little taken off.
    I want a silky finish on this tabletop.
- serves: [clamp | grasp | * | hold, vise | use | * | hold]
  say: |
    I need these held together while the glue dries.
    The board moves when I saw it.
    Something to keep the workpiece still.
    I could use a third hand on this joint.
    what'll hold the pipe while I file it
    Locate the tool for squeezing two boards tight.
    secure part to bench
    It spins as soon as the drill bites.
    I want steady pressure on this overnight.
    Which item grips things so both my hands are free?
    Something to lock this to the table while I cut.
    keep the mitre from slipping
- serves: [soldering iron | grasp | * | solder]
  say: |
    A wire has come off the circuit board.
    I need to solder this.
    What melts the tin for electronics?
    These header pins have to be attached.
    there's a dry joint I wanna reflow
    I'm replacing a capacitor.
    The hot-tipped tool for joining components.
    tin the leads
    The headphone jack needs reattaching inside.
    I've got flux and an LED kit to assemble.
    What makes a permanent electrical joint?
    desolder chip
- serves: [multimeter | grasp | * | measure]
  say: |
    Is this wire live?
    I need to check the voltage.
    What tests continuity?
    I can't tell if the fuse has blown.
    how many ohms is this resistor
    The meter with red and black probes.
    I want to see how much current it draws.
    diagnose short circuit
    Does this battery have anything left in it?
    I need to find the break in the circuit.
    Which instrument reads volts and amps?
    check polarity
- serves: [paintbrush | grasp | * | paint, paint roller | grasp | * | paint]
  say: |
    I want to paint.
    The wall needs a second coat.
    What do I put the emulsion on with?
    Something for applying varnish.
    we're redoing the ceiling today
    I need to touch up the trim.
    The tin's open and I have nothing to spread it with.
    apply primer
    Which tool covers a wall in colour?
    I'm staining the fence.
    The watercolours are out and I've nothing to dip in them.
    Something to cut in around the window frame.
- serves: [paint can | grasp | * | paint, spray can | grasp | * | paint]
  say: |
    I want this chair to be a different colour.
    I have a roller but nothing to dip it in.
    Something to cover these scuffs on the wall.
    The gate needs a fresh coat of something.
    what can I recolour the bike frame with
    Where's the leftover gloss?
    get coating for stencil
    This bare wood would look better in blue.
- serves: [screw | grasp | * | fasten, nail | grasp | * | fasten, bolt | grasp | * | fasten]
  say: |
    I need something to fix these two boards together.
    What holds the bracket on?
    I've got the hammer, now what do I drive in?
    Some kind of metal fastener.
    the hinge has an empty hole
    Something to put in the wall to hang the frame from.
    The fence slat has come off and needs reattaching.
    fetch fixings
    I have the screwdriver but no hardware.
    Which little part keeps the leg on the table?
- serves: [rope | grasp | * | tie, zip tie | grasp | * | tie, rubber band | grasp | * | tie]
  say: |
    I need to tie this up.
    Something to bundle these together.
    The cables behind my desk are a tangle.
    What can I fix the tomato plant to its stake with?
    this poster keeps unrolling
    I want to keep these sticks in one bunch.
    The bag needs cinching shut.
    bind loose items
    Anything to wrap round this stack of cards so it stays together?
    I have to lash these poles.
    These newspapers need bundling for recycling.
    What will keep the coiled hose from springing loose?
- serves: [rope | grasp | * | pull, chain | grasp | * | pull]
  say: |
    We need to tow it.
    Something strong to haul this log with.
    What can I hoist the bucket up by?
    The load on the roof rack has to be tied down.
    need to tether the boat
    I want to hang a swing from that branch.
    Something long to run through the gate and padlock.
    get line for lifting
- serves: [wooden block | grasp | * | prop, brick | grasp | * | prop]
  say: |
    The door won't stay open.
    I need something solid to prop this up.
    What can I chock the wheel with?
    Something heavy to weigh down the tarp.
    gotta raise this off the ground a few inches
    I'm short of building material for this little wall.
    Find a scrap to put under the jack.
    wedge gate
- serves: [pipe | find | * | carry]
  say: |
    What does the water run through under the sink?
    I need a length of something hollow for the plumbing.
    Where is the leak coming from?
    The tube that takes the waste water away.
    which bit might freeze and burst
    Something to extend the drain.
    locate plumbing run
    Show me what I should lag before winter.
- serves: [toolbox | find | * | store]
  say: |
    Where are the tools kept?
    I need my whole repair kit.
    Where does the spanner go when I'm finished?
    Something to carry the hammer and screwdrivers in.
    got a few odd jobs to do where's all the gear
    The handyman's case.
    locate tool storage
    These pliers and bits need a home.
- serves: [screwdriver | grasp | * | repair, wrench | grasp | * | repair, pliers | grasp | * | repair, hammer | grasp | * | repair, toolbox | grasp | * | repair]
  say: |
    I need to fix something.
    Time for some DIY.
    What can I repair this with?
    The chair is falling apart.
    something's come loose in here and I wanna tinker with it
    I'm going to take this machine to bits.
    Bring me something for repairs.
    I have maintenance to do.
    What would a mechanic reach for?
    Help me mend the gate.
- serves: [workbench | find | * | work, desk | find | * | work]
  say: |
    Where can I take this motor apart?
    I need a sturdy surface for woodwork.
    Somewhere to lay out my tools and tinker.
    Where do repairs get done?
    need a spot I can hammer on
    Take me to where the vise is mounted.
    go to assembly station
    Where should I build the birdhouse?
- serves: [desk | find | * | work, dining table | find | * | work]
  say: |
    Where can I do my homework?
    I need somewhere to work.
    A place to set up my laptop.
    Show me a surface to write at.
    where can I spread out these papers
    I'd like somewhere to study.
    The furniture an office worker sits behind.
    go to workstation
    Where could we lay out the jigsaw?
    Find me a spot to fill in these forms.
- serves: [safety goggles | grasp | * | protect]
  say: |
    I need to protect my eyes.
    Chips are going to fly when I grind this.
    Something to keep sawdust out of my eyes.
    What should I wear in case the acid splashes?
    about to drill overhead and grit's gonna fall in my face
    Eye protection, please.
    The lab won't let me in with bare eyes.
    don eye PPE
    Splinters could hit me in the eye.
    I'm about to use the strimmer and it throws stones.
    What shields my eyes in chemistry class?
    Something clear to wear while I chisel.
- serves: [helmet | grasp | * | protect]
  say: |
    I need to protect my head.
    Things might fall from the scaffolding.
    What should I wear in case I come off my bike?
    Something to save my skull.
    going on the building site what do I put on
    He's not skateboarding without head protection.
    get protective headgear
    The beams down there are low and I keep banging my head.
    Site rules say no bare heads.
    I'm cycling in traffic and want to be safe.
    What stops a concussion?
    There's a crane working overhead.
- serves: [ladder | grasp | * | climb, stool | grasp | * | climb]
  say: |
    I can't reach the top shelf.
    I need to get up high.
    Something to stand on.
    The bulb in the ceiling needs changing and I'm too short.
    What can I climb?
    it's way up there and I'm on tiptoe already
    How do I get into the loft?
    I have to clear the gutters.
    I need another two feet of height.
    Help me reach the smoke alarm.
    gain access to high cupboard
    The star has to go on the very top of the tree.
- serves: [shovel | grasp | * | dig, trowel | grasp | * | dig]
  say: |
    I need to dig a hole.
    I'm planting bulbs.
    What can I scoop this soil with?
    The driveway's buried in snow.
    gotta turn over the veg patch
    Something to lift these weeds by the root.
    That heap of gravel has to be shifted.
    dig trench
    I want to repot the fern and need to move some compost.
    Which tool breaks ground?
    The sapling needs to go in the ground.
    Something to fill the barrow with sand.
- serves: [rake | grasp | * | gather]
  say: |
    The lawn is covered in leaves.
    I need to gather up the grass clippings.
    What levels the gravel?
    The long garden tool with tines.
    autumn's made a mess of the yard
    I want to smooth the seedbed.
    Something to pull fallen twigs into a pile.
    collect leaves
    The oak has dropped everything on the path.
    I need to comb the moss out of the turf.
    Something to spread this bark evenly.
    What do I drag across the sandpit to tidy it?
- serves: [lawn mower | use | * | mow]
  say: |
    The grass is too long.
    I need to cut the lawn.
    The backyard looks like a meadow.
    What gives the turf those stripes?
    neighbours are complaining about the overgrown front
    Time to mow.
    The machine you push up and down the garden on Sundays.
    trim grass
    The garden's up to my knees.
    I want the turf short before the barbecue.
    gotta do the yard this weekend
    Which machine keeps a lawn neat?
- serves: [wheelbarrow | push | * | carry, cart | push | * | carry]
  say: |
    This is too heavy to carry.
    I need to move a load of bricks.
    Something with wheels to shift these sacks.
    How do I get all this across the yard in one trip?
    my back won't take lugging these boxes
    What can I haul the mulch in?
    transport heavy load
    I'd rather roll this stuff than lift it.
    I've forty chairs' worth of stuff to get down the corridor.
    Something to trundle the rubble to the skip.
    These paving slabs have to go round the back.
    What saves me ten trips?
- serves: [air pump | grasp | * | inflate]
  say: |
    My tyre is flat.
    The football's gone soft.
    I need to inflate the air bed.
    What can I blow up the paddling pool with?
    bike tires feel squishy
    Something to add pressure.
    I'm out of breath from doing these inflatables by mouth.
    inflate wheel
    The pram's wheels need air.
    This basketball won't bounce any more.
    I have to get it up to sixty psi.
    The exercise ball is sagging.
- serves: [map | grasp | * | navigate, phone | grasp | * | navigate]
  say: |
    I'm lost.
    I need to plan our route.
    What shows the roads round here?
    I want to see where the trail goes.
    need directions to the station
    Something to navigate by.
    How far apart are those two towns?
    Help me get my bearings.
    Which way is the lake from here? I need to look it up.
    Show me something with the streets on it.
    We're planning a road trip.
    plot route
- serves: [globe | find | * | show, map | find | * | show]
  say: |
    I want to show her where Australia is.
    The spinning model of the Earth.
    Something for the geography lesson.
    What has all the countries on it?
    which thing shows the equator
    Let's see which ocean is biggest.
    I'd like to point out the continents.
    Where can I look up Peru's neighbours?
- serves: [calendar | find | * | plan, phone | find | * | plan]
  say: |
    What's the date today?
    I need to see which day the 14th falls on.
    Am I free next Tuesday?
    Where are the birthdays written down?
    how many weeks till christmas
    The thing that shows the months.
    I want to pencil in an appointment.
    check schedule
    When's the next bank holiday?
    I need to count the days until the deadline.
    Is the first a Monday?
    Where do we note the bin days?
- serves: [elsewhere | find | whole | find]
  say: |
    I want to fly abroad.
    Let's go fishing.
    I need to weld this steel.
    I'd like to go scuba diving.
    Something to ski down the mountain on.
    I want to sail across the bay.
    I need an X-ray of my wrist.
    What can I look at bacteria with?
    I'd love to see Saturn's rings up close.
    I want to ride a horse.
    The field needs ploughing.
    I have to lift a shipping container.
    Let's go bowling.
    I'm going to jump out of a plane and need to land safely.
    I want to go surfing.
    Something to shoot arrows with.
    I need shelter to pitch at the campsite.
    I'd like to paddle down the river.
    What can I mix a ton of concrete in?
    I want to go ice skating.
    Take me to the moon.
    I need to withdraw cash from my account.
    I'd like to swim some lengths.
    Something to throw a clay pot on.
    I want to weave a tapestry.
    The car needs filling with petrol.
    I have to jack up the truck.
    What detects buried coins?
    I'd like to play the trumpet.
    I want to get a tattoo.
    My tooth needs a filling.
    I need to catch the train to Leeds.
    Let's shoot some pool.
    Something to bounce high on in the garden.
    I want to harvest the wheat.
    Where can I milk a cow?
    I need to check my blood pressure.
    What can I listen to a heartbeat with?
    I want to measure radiation.
    I'd like to sit in a sauna.
    We need to demolish the garage.
    I want to ride a roller coaster.
    I have to tarmac the road.
    Something to catch butterflies in.
    I'd like to keep bees.
    um I wanna go hang gliding
    can we like go snowboarding
    so I need to forge a horseshoe
    uh what do I use to blow glass
    i want to go to the opera tonight
    launch satellite
    excavate foundation
    refuel aircraft
    sequence DNA sample
    anchor the yacht
    Locate the machine for turning a steel shaft.
    Point to something that generates power from the wind.
    Which item here can take me underwater for an hour?
    Where would I fire my ceramics?
    What can I use to cross the Atlantic?
    I wish I could see the northern lights.
    I need a mortgage.
    I want to renew my passport.
    Find me a new job.
    I'd like to win the lottery.
    I need legal advice.
    I want to adopt an elephant.
    Make it stop snowing.
    I want to travel back in time.
    I need a holiday in the tropics.
    I'd like to climb a frozen waterfall.
    Something to fence with at the tournament.
    I want to play ice hockey.
    Let's throw some darts.
    I feel like flying a kite.
    I'd like to go sledging.
    What do I putt with on the green?
    I need to spar a few rounds and protect my knuckles.
    I want to pole vault.
    Something to play a Highland reel on with a bag and drones.
    I'd love to learn the saxophone.
    I want to pan for gold.
    The sheep need shearing.
    I have to bale the hay.
    I want to distil my own whisky.
    Something to hatch these duck eggs in.
    I need to spin down these blood samples.
    What can sterilise surgical instruments under pressure?
    I need a brain scan.
    My kidneys need dialysis.
    I want to test my blood sugar.
    Something to keep me afloat if the ferry sinks.
    We need to signal a ship from the life raft.
    How do I find fish under the boat?
    I want to clock how fast that car is going.
    What records earthquakes?
    I need to know the wind speed.
    I'd like to take a hot-air trip over the valley.
    Get me to the top of the mountain without walking.
    I want to race around a go-kart track.
    I need to move a pallet up to the third rack.
    The septic tank has to be emptied.
    We have to sink a well.
    I want to break up this concrete slab.
    Something to grind out a tree stump.
    I need to cut inch-thick steel plate.
    I'd like to engrave this with a laser.
    I want to cast a bronze bell.
    The bumper needs chrome plating.
    I have to pump out the flooded cellar.
    I want to make electricity from sunshine.
    What would clear the snow off a motorway?
    I need to resurface the ice rink.
    I'd like to develop this roll of film.
    I want to press my own vinyl records.
    Something to spin raw wool on.
    I want to make candyfloss.
    Let's set off a display in the night sky for New Year.
    I need to trap a lobster.
    I want to go whale watching.
    I'd like to feed the giraffes.
    Where can I see dinosaur skeletons?
    I want to gamble at roulette.
    I need a room for the night in Paris.
    I'd like to buy a house.
    I want to cast my vote.
    We'd like to get married on a beach.
    I need to saddle up.
    I want to joust.
    Something to walk on deep snow with.
    I'd like to ride the waves behind a speedboat.
    gotta get a suntan indoors somehow
    hey I wanna go bungee jumping
    erm I need to tow a caravan to Wales by helicopter
    I want to explore a shipwreck.
    I need to breathe at eight thousand metres.
    What will get me into orbit?
    I'd like to become invisible.
    I want to read minds.
    Something to split atoms.
    I have to dredge the harbour.
    We need to mine some coal.
    I want to mill my own grain by water power.
    I'd like to try the flying trapeze.
    The baby wants to go down a playground slide.
    I need to get my wheels aligned.
    Help me put the boat in dry dock.
    I want to see a volcano erupt.
    I'd like to ride a camel across the desert.
    I need to desalinate seawater.
