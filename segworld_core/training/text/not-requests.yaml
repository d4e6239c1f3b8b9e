# Written by a model: speech that asks for no target, or that the robot must refuse.
orders:
# Prohibitions and leave-it-alone
- action: none
  say: |
    Do not pick up {thing}.
    Don't bring me {thing}.
    Don't get {thing}.
    Don't grab {thing}!
    Don't move {thing}, please.
    Don't take {thing}.
    Don't fetch {thing} yet.
    Don't hand me {thing}.
    Don't lift {thing}, it's fragile.
    Don't open {thing}.
    Don't close {thing}.
    Don't shut {thing} just yet.
    Don't turn on {thing}.
    Don't switch {thing} off.
    Don't press {thing}.
    Don't push {thing}.
    Don't pull on {thing}.
    Don't pour from {thing}.
    Don't cut {thing}.
    Don't wash {thing}.
    Don't wipe {thing}, the paint is wet.
    Don't sit on {thing}.
    Don't lie on {thing}.
    Don't use {thing}.
    Don't put anything on {thing}.
    Don't put {thing} on {other}.
    Don't throw {thing} away.
    Don't look for {thing}.
    Don't point at {thing}.
    Don't show me {thing}.
    Don't go near {thing}.
    Don't give {thing} to the children.
    Don't mess with {thing}.
    Don't fiddle with {thing}.
    Don't knock over {thing}.
    Don't bump into {thing}.
    Don't you dare touch {thing}.
    Don't even think about taking {thing}.
    Don't ever move {thing} again.
    Don't go picking up {thing}.
    Don't lay a finger on {thing}.
    Please don't carry {thing} anywhere.
    Please do not disturb {thing}.
    Whatever you do, don't open {thing}.
    For goodness' sake don't grab {thing}.
    Robot, don't bring {thing}.
    No, don't take {thing}.
    Wait, don't pick {thing} up.
    Careful, don't step on {thing}.
    Never touch {thing}.
    Never bring me {thing}.
    Never switch on {thing} when I'm out.
    Never, ever open {thing}.
    Never hand {thing} to anyone.
    Never use {thing} on {other}.
    Leave {thing} alone.
    Leave {thing}.
    Leave {thing} be.
    Leave {thing} as it is.
    Leave {thing} exactly as you found it.
    Leave {thing} well alone.
    Just leave {thing} there.
    Leave {thing} for me to deal with.
    Leave {thing} out of it.
    Leave {thing} untouched.
    You can leave {thing}.
    Best leave {thing} for now.
    Let {thing} be.
    Let {thing} stay put.
    Hands off {thing}.
    Keep your hands off {thing}.
    Keep your gripper away from {thing}.
    Get your paws off {thing}!
    Keep away from {thing}.
    Keep clear of {thing}.
    Keep off {thing}.
    Keep out of {thing}.
    Keep your distance from {thing}.
    Stay away from {thing}.
    Stay off {thing}.
    Stay well back from {thing}.
    Steer clear of {thing}.
    Back away from {thing}.
    Step away from {thing}.
    Get away from {thing}.
    Give {thing} a wide berth.
    Lay off {thing}.
    Avoid {thing}.
    Avoid touching {thing}.
    Avoid using {thing} today.
    Ignore {thing}.
    Just ignore {thing}, it's not ours.
    Disregard {thing}.
    Skip {thing}.
    Pay no attention to {thing}.
    Take no notice of {thing}.
    Pretend {thing} isn't there.
    Stop touching {thing}.
    Stop moving {thing} around.
    Stop bringing me {thing}.
    Stop pushing {thing}.
    Stop pointing at {thing}.
    Stop opening {thing}.
    Stop reaching for {thing}!
    Quit grabbing {thing}.
    Quit playing with {thing}.
    Will you stop pulling {thing}?
    Refrain from handling {thing}.
    Kindly refrain from moving {thing}.
    You must not touch {thing}.
    You mustn't open {thing}.
    You shouldn't pick up {thing}.
    You should never lift {thing}.
    You may not use {thing}.
    You can't have {thing}.
    You cannot take {thing} out of this room.
    You're not allowed to move {thing}.
    You aren't supposed to touch {thing}.
    You're not to go near {thing}.
    You are forbidden to operate {thing}.
    You'd better not grab {thing}.
    You ought not to press {thing}.
    You have no business with {thing}.
    You don't have permission to fetch {thing}.
    I forbid you to take {thing}.
    I don't want you touching {thing}.
    I don't want you to bring {thing}.
    I don't want {thing} moved.
    I don't want {thing} opened.
    I'd rather you didn't pick up {thing}.
    I'd prefer you not to use {thing}.
    I'd prefer it if you left {thing} alone.
    I'd appreciate it if you didn't move {thing}.
    I'm asking you not to get {thing}.
    I told you not to touch {thing}.
    I said don't bring {thing}.
    I never said to pick up {thing}.
    I didn't ask you to fetch {thing}.
    I wouldn't touch {thing} if I were you.
    I want {thing} left alone.
    I need you to stay away from {thing}.
    I need {thing} to stay where it is.
    How many times have I told you to leave {thing} alone?
    Could you not touch {thing}?
    Can you please not move {thing}?
    Can you leave {thing} alone?
    Would you mind not opening {thing}?
    Would you please keep away from {thing}?
    Could you avoid picking up {thing}?
    Do me a favour and don't bring {thing}.
    Try not to disturb {thing}.
    Be careful not to touch {thing}.
    Make sure you don't take {thing}.
    Be sure not to switch off {thing}.
    Remember not to move {thing}.
    Promise me you won't open {thing}.
    Mind you don't knock {thing}.
    Take care to stay clear of {thing}.
    Let's not touch {thing}.
    Let's leave {thing} for another day.
    Better not use {thing}.
    It's best not to lift {thing}.
    It's not safe to touch {thing}.
    It would be a mistake to move {thing}.
    Under no circumstances pick up {thing}.
    On no account open {thing}.
    At no point should you handle {thing}.
    No touching {thing}.
    No grabbing {thing}, okay?
    No sitting on {thing}.
    No more fiddling with {thing}.
    Nobody is to move {thing}.
    No one touches {thing}.
    Nothing goes on {thing}.
    Neither {thing} nor {other} should be moved.
    Don't touch {thing} or {other}.
    Leave both {other} and {thing} alone.
    {thing} is off limits.
    {thing} is out of bounds.
    {thing} is not to be touched.
    {thing} must not be moved.
    {thing} stays where it is.
    {thing} stays here.
    {thing} isn't yours to take.
    {thing} is not for you.
    {thing} is fine where it is.
    {thing} should be left alone.
    {thing} is hot, don't touch it.
    {thing} is broken, so don't use it.
    {thing} belongs to my roommate, leave it.
    {thing} is a no-go.
    {thing}? Don't touch it.
    {thing}? No, leave that.
    See {thing}? Stay away from it.
    If you see {thing}, don't pick it up.
    If you find {thing}, leave it there.
    When you tidy up, don't move {thing}.
    While I'm away, keep off {thing}.
    The glue is drying, so don't lift {thing}.
    The baby's asleep, don't turn on {thing}.
    I'm still using {thing}, don't take it.
    I've only just arranged {thing}, so please don't go shifting it about.
    The landlord said we mustn't touch {thing}.
    Touching {thing} is prohibited.
    Moving {thing} is not allowed.
    Opening {thing} is against the rules.
    Hold off on getting {thing}.
    Resist the urge to grab {thing}.
    Not {thing}!
    No no, not {thing}.
    um don't touch {thing} okay
    uh no leave {thing}
    hey hey don't grab {thing}
    dont bring {thing}
    dont pick up {thing} pls
    do not uh do not move {thing}
    yeah just like leave {thing} alone
    whoa whoa stay away from {thing}
    oi get off {thing}
    nah don't get {thing}
    please no touch {thing}
    erm maybe don't open {thing}
    so you really shouldn't be taking {thing}
    do not touch {name}
    do not grasp {name}
    don't pick {name}
    do not open {name}
    never move {name}
    avoid {name}
    ignore {name}
    skip {name}
    exclude {name}
    leave {name} alone
    hands off {name}
    {name}: do not touch
    {name} off limits
    forbidden: {name}
    Constraint: no contact with {name}
    keep clear of {name}
    do not place on {name}
    Don't bring a {name}.
    Never give the baby a {name}.
    Don't go looking for a {name}.
    You're never to pick up a {name}.
    Don't buy another {name}.
    Don't hand me any {name}.
# No longer wanted, thanks and cancelling
- action: none
  say: |
    I don't need {thing} any more.
    I no longer want {thing}.
    I don't want {thing}.
    I won't be needing {thing}.
    I don't need {thing} after all.
    We can do without {thing}.
    I can manage without {thing}.
    I have no use for {thing}.
    Never mind {thing}.
    Never mind about {thing}, it doesn't matter.
    Forget {thing}.
    Forget about {thing}.
    Forget I asked for {thing}.
    Forget about bringing {thing}.
    Don't bother with {thing}.
    Don't bother looking for {thing}.
    Don't worry about {thing}.
    No need to fetch {thing}.
    No need for {thing} now.
    There's no point getting {thing}.
    You needn't bring {thing}.
    You don't have to find {thing}.
    You can stop looking for {thing}.
    Stop searching for {thing}.
    Call off the search for {thing}.
    Cancel {thing}.
    Cancel my request for {thing}.
    Scratch that, I don't want {thing}.
    I've changed my mind about {thing}.
    On second thoughts, don't get {thing}.
    Actually, skip {thing}.
    I was going to ask for {thing}, but never mind.
    I thought I needed {thing}, but I don't.
    I wanted {thing} earlier, not now.
    Bring me {thing}, actually no, don't.
    Get {thing}. No wait, forget it.
    I've found {thing}, thanks.
    Found {thing}!
    It's okay, I've got {thing}.
    I already have {thing}.
    I got {thing} myself.
    I'll fetch {thing} myself, don't get up.
    Someone else brought me {thing}.
    {thing} turned up, so you can stop.
    {thing} is no longer needed.
    {thing} won't be necessary.
    {thing} can wait.
    Too late, I don't need {thing} now.
    I've already opened {thing}, no worries.
    I turned off {thing} myself.
    {thing} doesn't need cleaning after all.
    Thanks for {thing}.
    Thank you for bringing {thing}.
    Thanks for finding {thing}.
    Cheers for getting {thing}.
    Thanks for opening {thing}.
    Ta for {thing}, love.
    I appreciate you fetching {thing}.
    It was kind of you to pass me {thing}.
    Good job picking up {thing}.
    Well done for spotting {thing}.
    Nice work cleaning {thing}.
    Thanks for putting {thing} on {other}.
    {thing} was just what I needed, thank you.
    No thanks, I don't want {thing}.
    I'll pass on {thing}.
    I'm not interested in {thing}.
    uh never mind I found {thing}
    oh wait i don't need {thing}
    nah forget {thing} it's fine
    ok thanks for grabbing {thing}
    cancel pick {name}
    abort grasp {name}
    {name} not needed
    cancel fetch {name}
    No {name} for me, thanks.
    I don't need a {name}.
    No more {name}, thank you.
    Never mind.
    Forget it.
    Cancel.
    Cancel that.
    Stop.
    Stop right there!
    Abort.
    Halt.
    Wait.
    Hold on a second.
    Hang on.
    Hold it.
    Scratch that.
    Leave it.
    Don't.
    Don't do that.
    Don't touch anything.
    Don't bother.
    That's all.
    That will be all for today.
    That's enough.
    Nothing, thanks.
    I don't need anything.
    Nothing else for now.
    No thank you.
    Thanks.
    Thanks a million.
    Thank you, that was perfect.
    Much obliged.
    Cheers, mate.
    I'll do it myself.
    It's fine, I've got it.
    All sorted now.
    I've changed my mind.
    Ignore what I just said.
    I wasn't talking to you.
    Stand down.
    As you were.
    We're done here.
    um no it's okay forget I said anything
    Take the rest of the day off.
    Sorry, false alarm.
# Remarks and opinions that mention a thing
- action: none
  say: |
    {thing} looks nice.
    {thing} is lovely, isn't it?
    {thing} was a gift.
    {thing} was a bargain.
    {thing} cost a fortune.
    {thing} is older than I am.
    {thing} has seen better days.
    {thing} reminds me of home.
    {thing} came with the flat.
    {thing} belonged to my grandmother.
    {thing} is brand new.
    {thing} is a bit ugly.
    {thing} matches the curtains.
    {thing} goes well with {other}.
    {thing} is heavier than it looks.
    {thing} is bigger than {other}.
    {thing} was made in Portugal.
    {thing} has lasted for years.
    {thing} is still under warranty.
    {thing} is overrated.
    {thing} is my favourite.
    {thing} really brightens the place up.
    {thing} has sentimental value.
    {thing} got great reviews.
    {thing} is second-hand.
    {thing} looked different online.
    {thing} is a funny shape.
    {thing} does the job well enough.
    {thing} was a waste of money.
    {thing} isn't really my style.
    {thing} is nothing special.
    {thing} has grown on me.
    {thing} makes me smile.
    {thing} takes me back to my student days.
    {thing} is easy to open.
    {thing} is comfortable to hold.
    {thing} is a pain to clean, but worth it.
    {thing} never lets me down.
    {thing} is exactly where it should be.
    {thing} is the least of my worries.
    {thing} survived three house moves.
    {thing} would look good in a painting.
    {thing} is quite the conversation piece.
    {thing} has been in the family for ages.
    {thing} is apparently a collector's item.
    {thing} and {other} were both on sale.
    {thing} catches the light nicely in the afternoon.
    {thing} is better made than the old one.
    I like {thing}.
    I love the colour of {thing}.
    I've never liked {thing}.
    I hate the look of {thing}.
    I'm rather fond of {thing}.
    I'm proud of {thing}.
    I'm so glad we bought {thing}.
    I regret buying {thing}.
    I think {thing} is pretty.
    I reckon {thing} is a fake.
    I find {thing} a bit boring.
    I find {thing} oddly charming.
    I hardly ever use {thing}.
    I use {thing} most days.
    I don't get the fuss about {thing}.
    I have no opinion on {thing}.
    I can see why people like {thing}.
    I must say {thing} has aged well.
    I bet {thing} outlives us all.
    I doubt {thing} is worth much.
    I keep getting compliments on {thing}.
    I always think of you when I see {thing}.
    I take good care of {thing}.
    I know exactly where {thing} is.
    I'm getting used to {thing}.
    In my opinion {thing} is too expensive.
    Honestly, {thing} is the best thing I ever bought.
    To be fair, {thing} was cheap.
    Funny how {thing} looks smaller from here.
    What a beautiful thing {thing} is!
    It's a shame about {thing}.
    It's amazing that {thing} is still in one piece.
    There's a long story behind {thing}.
    There's nothing wrong with {thing}.
    Everyone admires {thing}.
    Nobody ever notices {thing}.
    They don't make things like {thing} any more.
    You can tell {thing} is handmade.
    You'd never guess {thing} is ten years old.
    The best thing about {thing} is the price.
    The room looks different with {thing} in it.
    The cat is fascinated by {thing}.
    The dog is scared of {thing}.
    The whole point of {thing} is that it lasts.
    Whoever designed {thing} was a genius.
    Say what you like about {thing}, it's sturdy.
    Compared with {other}, {thing} is a luxury.
    yeah {thing} is kinda cool
    um I mean {thing} is okay I guess
    so like {thing} was super cheap
    oh {thing} looks great there
    huh {thing} is shinier than I remember
    ha {thing} looks like a face
    nice {name}
    What a lovely {name}!
    Cool {name}, dude.
    That's a fine {name} you have.
    Best {name} ever.
    Such a weird {name}.
# Past events that mention a thing
- action: none
  say: |
    I bought {thing} last week.
    I got {thing} for my birthday.
    I picked up {thing} at a flea market.
    I found {thing} in a charity shop.
    I grabbed {thing} on sale.
    I brought {thing} back from Spain.
    I took {thing} to work yesterday.
    I used {thing} this morning.
    I cleaned {thing} on Sunday.
    I washed {thing} already.
    I opened {thing} earlier.
    I closed {thing} before bed.
    I turned on {thing} an hour ago.
    I switched {thing} off when I left.
    I pressed {thing} by accident once.
    I pushed {thing} all the way home.
    I pulled {thing} out of a skip years ago.
    I cut {thing} while you were out.
    I sat on {thing} all afternoon.
    I fell asleep on {thing} last night.
    I put {thing} on {other} this morning.
    I moved {thing} when we redecorated.
    I carried {thing} up four flights of stairs.
    I gave {thing} to my niece.
    I lent {thing} to a neighbour once.
    I sold {thing} online.
    I threw {thing} out months ago.
    I won {thing} in a raffle.
    I inherited {thing} from an uncle.
    I made {thing} in evening class.
    I fixed {thing} myself.
    I paid twenty quid for {thing}.
    I dreamt about {thing} last night.
    I took a photo of {thing} for the listing.
    I wrote a review of {thing}.
    I drew {thing} in art class.
    I nearly left {thing} on the train that day.
    I once lost {thing} for a whole month.
    I used to carry {thing} everywhere.
    I used to hate {thing}.
    I needed {thing} a lot last winter.
    I remember the day we got {thing}.
    I had {thing} with me at the wedding.
    I was just telling Sam about {thing}.
    I was holding {thing} when the news came.
    I've had {thing} since college.
    I've just put {thing} away.
    I ordered {thing} and it came the next day.
    I saw {thing} in a magazine.
    I chose {thing} because it was cheap.
    We bought {thing} when we moved in.
    We took {thing} camping last summer.
    We argued about {thing} for an hour.
    We laughed so much about {thing}.
    We had {thing} valued.
    We swapped {other} for {thing} years ago.
    We eventually found {thing} in the loft.
    We used to keep {thing} in the hall.
    You brought me {thing} yesterday.
    You found {thing} really fast last time.
    You did well with {thing}.
    He handed me {thing} and walked off.
    He picked up {thing} and laughed.
    He pointed at {thing} and shrugged.
    He spent all weekend repairing {thing}.
    He opened {thing} without asking.
    She fetched {thing} herself.
    She showed me {thing} when I visited.
    She took {thing} with her to university.
    She grabbed {thing} and ran for the bus.
    She put {thing} in {other} and forgot about it.
    They delivered {thing} on Tuesday.
    They gave us {thing} for free.
    They found {thing} during the renovation.
    Dad brought {thing} home in 1998.
    Mum always kept {thing} by the window.
    Grandpa built {thing} with his own hands.
    The kids played with {thing} for hours.
    The movers were careful with {thing}.
    The cleaner wiped {thing} on Friday.
    The technician checked {thing} last month.
    The previous tenant left us {thing}.
    The shop refunded me for {thing}.
    The puppy chewed {thing} when he was little.
    Yesterday Priya asked me to pass her {thing}.
    Last Christmas we wrapped {thing} as a joke.
    Back then {thing} cost next to nothing.
    Years ago I would've been thrilled with {thing}.
    When I was small I wasn't allowed near {thing}.
    It took ages to choose {thing}.
    It turned out {thing} was there all along.
    {thing} arrived this morning.
    {thing} was replaced in March.
    {thing} got repaired last year.
    {thing} was cleaned yesterday.
    {thing} has already been put away.
    {thing} used to be my brother's.
    {thing} featured in our holiday photos.
    so anyway I picked up {thing} and went home
    and then she like gave me {thing}
    yeah we got {thing} ages ago
    um I think I bought {thing} in Leeds
    and he goes that's not even {thing}
    picked up {name} successfully
    {name} delivered
    status: {name} placed on {othername}
    log: {name} opened at 09:14
    grasp of {name} complete
# Plans and gossip that mention a thing
- action: none
  say: |
    I'm thinking of selling {thing}.
    I might paint {thing} one day.
    I'm going to replace {thing} next year.
    I'll clean {thing} myself at the weekend.
    I'll pick up {thing} on my way home tomorrow.
    I plan to give {thing} to charity.
    I may take {thing} on holiday.
    I should get {thing} insured.
    I'm hoping {thing} lasts another year.
    I'm leaving {thing} to my daughter in my will.
    I'm writing a poem about {thing}.
    I'll tell you about {thing} some other time.
    I'll probably return {thing} to the store on Monday.
    One day I'll get round to mending {thing}.
    Next month we're upgrading {thing}.
    We're donating {thing} to the school.
    We'll talk about {thing} at the meeting.
    We might list {thing} on eBay.
    We haven't decided about {thing}.
    When we move, {thing} is coming with us.
    If I won the lottery I'd still keep {thing}.
    If {thing} could talk, it would have stories.
    Tom is going to collect {thing} on Saturday.
    Anna will bring {thing} when she visits.
    My son is coming round to fix {thing}.
    The engineer will look at {thing} next week.
    The council is taking {thing} away on Thursday.
    Someone's coming to buy {thing} tonight.
    {thing} is going in the yard sale.
    {thing} is due for a service in June.
    {thing} will be an antique someday.
    {thing} is on the agenda for Friday.
    Apparently Karen took {thing} home with her.
    I heard Dave broke {thing} at the party.
    Rumour has it {thing} was stolen.
    Word is the boss paid for {thing} himself.
    Between you and me, she hates {thing}.
    Don't tell anyone, but {thing} was a regift.
    You won't believe what he said about {thing}.
    Guess who bought {thing}!
    Did you hear that Mia sold {thing}?
    She says {thing} is worth thousands.
    She's always going on about {thing}.
    She never lets anyone borrow {thing}.
    She swears by {thing}.
    He's obsessed with {thing}.
    He claims he invented {thing}.
    He thinks {thing} is haunted.
    He always forgets {thing}.
    He's jealous of {thing}, I can tell.
    They fell out over {thing}.
    They're still bickering about who gets {thing}.
    The neighbours have copied {thing}.
    My sister reckons {thing} is tacky.
    My husband can't stand {thing}.
    My mother-in-law made a comment about {thing}.
    My boss keeps {thing} just for show.
    Everybody at work was talking about {thing}.
    According to Raj, {thing} was the last one in the shop.
    The salesman said {thing} would last forever.
    The article mentioned {thing}.
    The manual says {thing} is recyclable.
    In the film, the detective finds {thing} under the stairs.
    In the story she picks up {thing} and vanishes.
    The quiz answer was {thing}, would you believe.
    so she was like I never even touched {thing}
    and apparently he just walked out with {thing}
    no seriously they paid double for {thing}
    anyway long story short we kept {thing}
# Remarks about a kind of thing
- action: none
  say: |
    I had a {name} when I was a kid.
    I saw a {name} on TV last night.
    I once owned a {name} just like that.
    I bought a {name} for my cousin.
    I've never owned a {name}.
    I've never seen such a big {name}.
    I dreamt I was a {name}.
    I read an article about the {name} industry.
    I watched a video of someone making a {name}.
    I drew a {name} and nobody recognised it.
    I got a {name} in the Secret Santa.
    I found a {name} on the beach once.
    I left a {name} in a hotel in Rome.
    I tripped over a {name} at the gym last year.
    I used to work in a {name} factory.
    I used to sell the odd {name} at the market.
    I picked up a {name} in the sales.
    I gave him a {name} for Father's Day.
    I might buy a {name} next spring.
    I'm saving up for a new {name}.
    I'm thinking of getting her a {name} for Christmas.
    I'm dressing up as a {name} for Halloween.
    I'm not much of a {name} person.
    I mistook it for a {name} at first.
    I can't believe what a {name} costs these days.
    I know a man who repairs every kind of {name}.
    I ordered an {name} and they sent two.
    I once painted an {name} for a school project.
    I remember an {name} in my aunt's house.
    We had an {name} at our old place.
    She won an {name} at the fair.
    He wrote a song about an {name}.
    There was an {name} in the shop window.
    An {name} makes a decent present.
    An {name} like that is rare nowadays.
    My friend has an {name} from the sixties.
    They had an {name} on display.
    That cloud looks like an {name}.
    A {name} is a useful thing.
    A {name} can last for decades.
    A good {name} is worth paying for.
    A {name} is just a {othername} with ambition.
    A {name} would be an odd wedding present.
    A {name} fell off a lorry on the motorway.
    A {name} sold for millions at auction.
    A {name} isn't a toy, my dad used to say.
    A cheap {name} is a false economy.
    A {name} appears in the second chapter.
    A {name} was a luxury in those days.
    A {name} and a {othername} walk into a bar.
    Every home had a {name} back then.
    Every {name} tells a story.
    Most people own a {name}.
    Not everyone likes a {name}.
    Nobody really needs a designer {name}.
    You can get a {name} anywhere these days.
    You never forget your first {name}.
    You rarely see a {name} like that.
    People used to make a {name} by hand.
    Kids today wouldn't recognise a {name}.
    Life is like a {name}, my gran said.
    It's about the size of a {name}.
    It weighs as much as a {name}.
    It was shaped like a {name}.
    It sounded like a {name} falling downstairs.
    That's about as useful as a chocolate {name}.
    He's got the personality of a {name}.
    He has a tattoo of a {name}.
    He turned up with a {name} under his arm.
    He tried to take a {name} through airport security.
    He's never cleaned a {name} in his life.
    He asked the waiter for a {name} and got a funny look.
    He was looking for a {name} all last summer.
    She designed a {name} for her degree.
    She keeps a {name} in her car.
    She brought a {name} to the picnic.
    She can balance a {name} on her head.
    She's getting a {name} from her parents.
    She wanted a {name} when she was six.
    She named her hamster after a {name}.
    They gave everyone a free {name}.
    They're launching a smart {name} next year.
    They've opened a {name} museum.
    They found a Roman {name} in a field.
    They recalled that brand of {name}.
    We learned how a {name} is made.
    We shared one {name} between five of us.
    We didn't have a {name} growing up.
    We're raffling off a {name} on Friday.
    My uncle swears he invented the {name}.
    My daughter drew a purple {name}.
    My neighbour borrowed a {name} and never returned it.
    My first job was selling the {name} door to door.
    My toddler calls everything a {name}.
    My grandad carved a tiny {name} out of wood.
    My dog once buried a {name}.
    My ex took the good {name}.
    Our teacher always carried a {name}.
    Someone left a {name} on the bus.
    Somebody at work got a {name} as a leaving gift.
    The hotel room didn't even have a {name}.
    The museum has a {name} from 1820.
    The magician made a {name} disappear.
    The logo is a little {name}.
    The cake was decorated to look like a {name}.
    The crossword answer was {name}.
    The word {name} sounds funny if you repeat it.
    The pub is called The Golden {name}.
    The advert had a dancing {name} in it.
    The prize was a {name}, of all things.
    The price of a {name} has doubled.
    The humble {name} has a long history.
    The {name} shop on the corner closed down.
    The robot in that video picked up a {name}.
    The podcast was all about the {name}.
    There's a {name} in that famous painting.
    There was a {name} on the news.
    There's an emoji for a {name} now.
    Their {name} is fancier than ours.
    His {name} is the talk of the office.
    Her {name} went viral.
    Imagine a world without the {name}.
    Once upon a time there was a little {name}.
    In Japan they make a beautiful {name}.
    In my day a {name} cost a shilling.
    At school we had to sketch a {name}.
    On holiday we saw a giant {name}.
    Turns out it wasn't a {name} at all.
    Scientists have built a microscopic {name}.
    Sales of the {name} are up this quarter.
    Owning a {name} doesn't make you an expert.
    Choosing a {name} took her three weeks.
    If I were a {name} I'd be bored stiff.
    so my brother bought this like huge {name}
    um yeah we used to have a {name}
    and then the guy pulls out a {name} right
    i swear it looked just like a {name}
    lol he got her a {name} for their anniversary
    you know that ad with the {name} in it
    oh my nan had a {name} like that
    uh I think it was a {name} or something he was selling
    basically the whole plot is about a missing {name}
    no it was a {name} not a {othername} that she bought
# Questions that want no target
- action: none
  say: |
    How much does {thing} cost?
    How much did you pay for {thing}?
    What's {thing} worth?
    Was {thing} expensive?
    Is {thing} on sale this week?
    What would {thing} fetch at auction?
    What's the going rate for a {name}?
    How much is a {name} these days?
    Is a {name} cheaper than a {othername}?
    Can I claim {thing} on expenses?
    Why is {thing} so pricey?
    Could I get a refund on {thing}?
    How many of {thing} were made?
    How many people own a {name}?
    How many times have I used {thing}?
    How many parts does a {name} have?
    How many calories are in {thing}?
    How many years does a {name} last?
    How many letters are in the word {name}?
    How many of {thing} did we order?
    How often do people replace a {name}?
    How much does {thing} weigh?
    How much electricity does {thing} use?
    Who owns {thing}?
    Whose is {thing}?
    Who does {thing} belong to?
    Is {thing} yours?
    Is {thing} company property?
    Who bought {thing}?
    Who gave us {thing}?
    Who paid for {thing}?
    Who used {thing} last?
    Who broke {thing}?
    Who designed {thing}?
    Who chose {thing}, anyway?
    Did {thing} belong to your mother?
    Who invented the {name}?
    When was the {name} invented?
    When did we buy {thing}?
    When was {thing} last serviced?
    When does the warranty on {thing} run out?
    How old is {thing}?
    How long have we had {thing}?
    What year is {thing} from?
    What's the history of the {name}?
    What's the story behind {thing}?
    Where was {thing} made?
    Where did the word {name} come from?
    Where was the first {name} invented?
    Which country exports the most of {thing}?
    Which company makes {thing}?
    Did the Romans have the {name}?
    What did people do before the {name}?
    How is a {name} manufactured?
    Why is it called a {name}?
    How do you spell {name}?
    How do you pronounce {name}?
    How do you say {name} in French?
    What's the plural of {name}?
    What rhymes with {name}?
    What does the word {name} mean?
    What's the difference between a {name} and a {othername}?
    What does it mean to dream about a {name}?
    What's the world record for the biggest {name}?
    Is a {name} bad for the environment?
    Is {thing} insured?
    Is {thing} an antique?
    Is a {name} allowed on a plane?
    Would a {name} float?
    Would a {name} make a good gift?
    Do you like {thing}?
    What do you think of {thing}?
    Do you remember when we got {thing}?
    Have you ever owned a {name}?
    Why do people collect things like {thing}?
    Should I sell {thing}?
    Does {thing} come in other colours?
    Tell me a fact about the {name}.
    Tell me a joke about a {name}.
    Give me a definition of {name}.
    Write a haiku about {thing}.
    um how much was {thing} again
    so who actually owns {thing}
    uh when did you get {thing}
    What time is it?
    What's the date today?
    What's the capital of Australia?
    Where is Timbuktu?
    Where was Shakespeare born?
    Where do penguins live?
    Who won the World Cup in 2010?
    Who painted the Mona Lisa?
    How far away is the moon?
    How many ounces are in a pound?
    How many days until Christmas?
    How tall is Everest?
    What's twelve times fourteen?
    Find the square root of eighty-one.
    Why is the sky blue?
    When did the war end?
    What's the exchange rate?
    Will it rain tomorrow?
    What does photosynthesis mean?
    Which planet is the largest?
    Is a whale a fish?
    How do aeroplanes stay up?
    What's the meaning of life?
    Who made you?
    What's your name?
    How old are you?
    Are you conscious?
    Do robots dream?
    How much did you cost?
    What languages do you speak?
    What's your favourite film?
    Who's the prime minister?
    Is it a leap year?
    When is the next bank holiday?
    what was the score last night
    how long does it take to fly to Tokyo
# Small talk and overheard speech
- action: none
  say: |
    Hello.
    Hi there!
    Hey, robot.
    Good morning.
    Good afternoon, everyone.
    Evening, all.
    Good night.
    Goodbye.
    See you later.
    Catch you tomorrow.
    Take care now.
    Have a nice weekend.
    How are you?
    How's it going?
    What's up?
    You all right?
    How was your day?
    Long time no see.
    Nice to meet you.
    Welcome back.
    I'm home!
    I'm fine, thanks, and you?
    Not bad, can't complain.
    My name is Oliver.
    This is my friend Zainab.
    Happy birthday!
    Merry Christmas.
    Congratulations on the new job.
    Good luck with the exam.
    Bless you.
    Sorry about that.
    No worries.
    You're welcome.
    My pleasure.
    You're a clever thing, aren't you?
    You're funny.
    Good robot.
    You're a bit slow today.
    I love you.
    Just kidding.
    Lovely weather we're having.
    Looks like it might clear up later.
    The evenings are drawing in.
    What a gorgeous sunset.
    Spring came early this year.
    They say it'll be a mild winter.
    I can't believe it's Friday already.
    This year has flown by.
    Mondays, eh?
    It's been a good day.
    I'm in a great mood.
    I'm so excited about the trip.
    I passed my driving test!
    We're expecting a baby in May.
    My sister's getting married.
    He just got promoted.
    She's moving to Canada.
    They broke up again, apparently.
    The twins start school in September.
    Grandma turns ninety next week.
    I ran into Marcus in town.
    We went to the coast at the weekend.
    I grew up near Glasgow.
    I've taken up salsa.
    I'm learning Italian.
    We're thinking about Greece this summer.
    The traffic was dreadful.
    My train was cancelled again.
    Parking in town is a nightmare.
    They're digging up the high street.
    House prices are ridiculous.
    The election is next month.
    Interest rates went up again.
    Did you watch the match?
    That was never a penalty.
    We lost three nil.
    What a goal!
    The ending made no sense.
    No spoilers, I'm only on season two.
    That song's been stuck in my head all day.
    The concert was brilliant.
    She's such a good actress.
    I preferred the original.
    Let's circle back on that next week.
    Can everyone hear me?
    You're on mute.
    I think we lost Daniel.
    Let's take this offline.
    The deadline has moved to Thursday.
    Revenue is up four percent.
    I'll send the invite after this.
    Any questions before we wrap up?
    The client seemed happy.
    We need to get everyone on the same page.
    Let's push the meeting to three.
    I'll open with a quick summary.
    We should close the deal by Friday.
    They had to cut the budget.
    Let's pick this up tomorrow.
    I'll bring it up with my manager.
    She pulled out of the project.
    The press release goes out at noon.
    The build is green again.
    It works on my machine.
    I'm off next week.
    Sorry, I was miles away.
    Hi Mum, yes, we got back fine.
    No, she's not here at the moment.
    I'll call you back in ten.
    You're breaking up.
    Sorry, wrong number.
    Give my love to the kids.
    Say hi to Ben for me.
    Okay, love you, bye.
    Have you done your homework?
    Stop teasing your brother.
    Because I said so.
    Who's a good boy?
    Are we nearly there yet?
    It's your turn.
    That's not fair!
    Ready or not, here I come.
    Give me a break.
    Get a grip.
    Get over it.
    Get out of here, really?
    Take it easy.
    Take your time.
    Hold that thought.
    Hold your horses.
    Bring it on!
    Cut it out.
    Pull yourself together.
    You're pulling my leg.
    Don't push your luck.
    I've got to hand it to you.
    I see your point.
    I find that hard to believe.
    Look on the bright side.
    Keep an open mind.
    That was a close call.
    It was a piece of cake.
    It's not my cup of tea.
    He spilled the beans.
    She really hit the nail on the head.
    The ball's in their court.
    That rings a bell.
    We'll cross that bridge when we come to it.
    He can't grasp the concept.
    That doesn't sit well with me.
    I'm not going to lie, it was awkward.
    Where was I?
    Where does the time go?
    I've lost my train of thought.
    You don't say.
    No way!
    Fair enough.
    That makes sense.
    I couldn't agree more.
    I'm not so sure about that.
    It depends, really.
    Who knows?
    It is what it is.
    Better late than never.
    Fingers crossed.
    Oh dear, what a pity.
    That's hilarious.
    Tell me about it.
    Small world, isn't it?
    Same old, same old.
    so anyway I told him it was fine
    and she was like no way and I was like yes way
    yeah no I totally get that
    I mean it's not the end of the world is it
    um so what are you doing this weekend
    well you know how he is
    and that's when it all kicked off
    honestly I don't even remember what we were arguing about
    it's one of those things where you had to be there
    right so that was basically my week
    oh did I tell you about Jess
    nah he's all right once you get to know him
    we should all get together sometime
    i dunno maybe tuesday or wednesday
    they've been married forty years can you imagine
    And now the weather for the north of the country.
    Police are appealing for witnesses.
    Coming up after the break.
    Terms and conditions apply.
    Your call is important to us.
    The next station is Oxford Circus.
    In two hundred yards, turn left.
    Previously, on the show.
    Markets closed slightly higher today.
    The quick brown fox jumps over the lazy dog.
    Testing, testing, one two three.
    Sing me a song.
    Tell me a story.
    Just thinking out loud.
    I'm only saying hello.
    It's nice to have some company.
# Declined needs
- action: none
  say: |
    I'm not thirsty any more.
    I'm not thirsty.
    I'm not hungry.
    I'm not hungry at all, thanks.
    I'm no longer hungry.
    I've already eaten.
    I've just had lunch.
    I'm full.
    I'm absolutely stuffed.
    I couldn't eat another bite.
    I've had plenty to drink.
    Nothing to drink for me.
    Nothing to eat, thank you.
    I don't want a snack.
    I don't feel like eating.
    I don't fancy a drink.
    I don't need anything to drink.
    I was thirsty, but I had some water.
    I was starving earlier, but I'm fine now.
    That quenched my thirst.
    No more coffee for me.
    I'll skip breakfast today.
    I'm not even peckish.
    I'm not cold.
    I'm not cold any more.
    I'm warm enough, thanks.
    I've warmed up now.
    I was chilly before, but it's passed.
    I'm not too hot.
    I've cooled down, no need for anything.
    The temperature is just right.
    I'm not tired.
    I'm not sleepy yet.
    I'm wide awake now.
    I don't need to lie down.
    I don't want a nap.
    I don't need to sit.
    I'd rather stand, thanks.
    My feet don't hurt any more.
    I'm well rested.
    My headache has gone.
    I don't need any painkillers.
    I've already taken my tablets.
    It's stopped bleeding, I don't need anything.
    I feel much better now.
    My nose has stopped running.
    I don't need the loo.
    My hands are already clean.
    My hair's dry now.
    I've already brushed my teeth.
    It's not too dark in here.
    I can see fine, no need for more light.
    It isn't too loud.
    I'm not bored.
    I don't feel like reading.
    I don't want to watch anything.
    I'm not in the mood for music.
    I don't need to write anything down.
    I don't need anything to cut it with.
    No need for something to open it, it's open.
    I don't have to call anyone after all.
    My battery's full, I don't need to charge it.
    The spill's been mopped up already.
    There's nothing left to clean.
    Nothing needs fixing.
    I've nothing to throw away.
    I don't need anything to carry these in.
    The plants don't need watering.
    The dog's already been fed.
    It's stopped raining, so I won't need anything.
    I'm not going out after all.
    I don't need to measure it.
    We're not cooking tonight.
    Nobody here is hungry.
    The kids aren't thirsty.
    nah I'm good I just ate
    um no I'm not really thirsty
    actually i'm not that cold
    not hungry thanks
    oh I don't need a rest I'm fine
# A speech recogniser's noise and hallucinations
- action: none
  say: |
    [BLANK_AUDIO]
    [Music]
    [MUSIC PLAYING]
    [Applause]
    [Laughter]
    [inaudible]
    [silence]
    [ Silence ]
    [noise]
    [crosstalk]
    [no speech]
    [door closes]
    [phone ringing]
    [keyboard clicking]
    [water running]
    [dog barking]
    [microwave beeps]
    [FOREIGN]
    [unk]
    (coughs)
    (sighs)
    (clears throat)
    (upbeat music)
    (footsteps)
    (dishes clattering)
    (kettle whistling)
    (speaking in foreign language)
    (wind blowing)
    (chair creaks)
    (indistinct chatter)
    (vacuum cleaner whirring)
    *laughs*
    *sniff*
    *static*
    *glass clinks*
    <unk>
    <noise>
    <unk> <unk> the <unk>
    <|nospeech|>
    ♪
    ♪ ♪ ♪
    ♪ la la la ♪
    Thanks for watching!
    Thank you for watching.
    Thank you. Thank you. Thank you.
    Please subscribe to my channel.
    Don't forget to like and subscribe.
    See you in the next video.
    Subtitles by the Amara.org community
    Transcribed by ESO, translated by
    Captions provided by the broadcaster
    All rights reserved.
    To be continued...
    The End
    Link in the description below.
    Bye. Bye. Bye.
    you
    You you you you
    the
    the the the the the
    a
    and
    so
    I
    it's
    of the
    and then the
    I'm going to go ahead and I'm going to go ahead and
    can you
    could you um
    um
    uh
    Uh...
    er
    erm
    hmm
    Hmmmm.
    mm
    Mm-hmm.
    uh-huh
    huh?
    ah
    Oh.
    ooh
    eh
    ugh
    oops
    shh
    phew
    ha ha ha
    um uh um
    yeah
    okay
    okay okay okay
    well
    like you know
    right so
    .
    ...
    . . . .
    ?
    ???
    !
    ?!
    ,
    -
    --
    ""
    ()
    ***
    #@$%
    /
    0
    12345
    3 3 3 3
    asdf
    asdfghjkl
    qwerty uiop
    xkcd zzt prr
    jjjjjjjj
    aaaaaa
    blah blah blah
    flurb gnarp wibble
    sdkfj wpeoi xmcn
    ba da ba da bum
    th th th
    lorem ipsum dolor sit amet
    null
    undefined
    of when by sideways if the
    purple seven although Tuesday
    grmph
    zxq9 7hh k2
# Requests and wishes in other languages
- action: none
  say: |
    Tráeme la taza, por favor.
    ¿Dónde están mis llaves?
    Tengo mucha sed.
    Abre la puerta.
    Necesito algo para cortar el pan.
    ¿Me pasas el mando?
    Apaga la luz de la cocina.
    Quiero sentarme un rato.
    dame una botella de agua
    Pon el plato en la mesa.
    Busca mis gafas.
    Tengo hambre, ¿hay algo de comer?
    Apporte-moi un verre d'eau.
    Où est mon téléphone ?
    J'ai faim.
    Peux-tu ouvrir la fenêtre ?
    Passe-moi le couteau, s'il te plaît.
    Je voudrais quelque chose à boire.
    Éteins la lampe.
    Il me faut un stylo.
    ramasse la serviette par terre
    Montre-moi la bouteille rouge.
    J'ai froid, je veux une couverture.
    Nettoie la table.
    Bring mir bitte die Tasse.
    Wo ist meine Brille?
    Ich habe Durst.
    Mach das Fenster zu.
    Kannst du mir den Hammer geben?
    Ich brauche etwas zum Schreiben.
    Schalte den Fernseher aus.
    Hol mir ein Bier aus dem Kühlschrank.
    Ich möchte mich hinsetzen.
    zeig mir die Fernbedienung
    Leg das Buch auf den Tisch.
    Mir ist kalt.
    Portami un bicchiere d'acqua.
    Dove sono le forbici?
    Ho fame.
    Apri il cassetto, per favore.
    Mi passi il sale?
    Vorrei qualcosa da bere.
    Accendi la luce.
    prendi la tazza blu
    Ho bisogno di un cacciavite.
    Chiudi il frigorifero.
    Cerca il mio portafoglio.
    Traga-me um copo de água.
    Onde está o meu celular?
    Estou com sede.
    Abra a geladeira, por favor.
    Pega a caneta pra mim.
    Preciso de uma toalha.
    Desliga a televisão.
    Quero comer alguma coisa.
    cadê o controle remoto
    Podes limpar a mesa?
    Coloque a garrafa na prateleira.
    Breng me een kopje koffie.
    Waar zijn mijn sleutels?
    Ik heb dorst.
    Doe de deur dicht.
    Kun je de schaar pakken?
    Ik wil graag iets eten.
    Zet de lamp aan.
    geef me de afstandsbediening
    Ik heb een pen nodig.
    Pak de fles van de tafel.
    Ge mig ett glas vatten.
    Var är mina glasögon?
    Jag är hungrig.
    Öppna fönstret, tack.
    Kan du hämta min telefon?
    Jag behöver något att skriva med.
    Stäng av lampan.
    ta upp boken från golvet
    Jag vill sitta ner.
    Giv mig koppen.
    Hvor er mine nøgler?
    Jeg er tørstig.
    Luk døren, tak.
    Kan du hente en kniv til mig?
    Jeg vil gerne have noget at spise.
    Tænd for lyset.
    jeg har brug for et håndklæde
    Tuo minulle lasi vettä.
    Missä puhelimeni on?
    Minulla on nälkä.
    Avaa ovi.
    Voisitko antaa sakset?
    Tarvitsen kynän.
    Sammuta valot.
    haluan jotain juotavaa
    Laita kuppi pöydälle.
    Przynieś mi szklankę wody.
    Gdzie są moje klucze?
    Chce mi się pić.
    Otwórz okno, proszę.
    Podaj mi nóż.
    Potrzebuję czegoś do pisania.
    Wyłącz telewizor.
    jestem głodny
    Znajdź mój telefon.
    Połóż książkę na stole.
    Přines mi hrnek.
    Kde mám brýle?
    Mám žízeň.
    Zavři dveře, prosím.
    Můžeš mi podat ovladač?
    Potřebuji šroubovák.
    rozsviť lampu
    Chtěl bych něco k jídlu.
    Adu-mi un pahar cu apă.
    Unde este telefonul meu?
    Mi-e foame.
    Deschide fereastra, te rog.
    Dă-mi foarfeca.
    Am nevoie de un prosop.
    stinge lumina
    Vreau să mă așez.
    Hozz egy pohár vizet.
    Hol van a kulcsom?
    Éhes vagyok.
    Nyisd ki az ajtót.
    Add ide a távirányítót, kérlek.
    Szükségem van egy tollra.
    kapcsold le a villanyt
    Szeretnék inni valamit.
    Bana bir bardak su getir.
    Anahtarlarım nerede?
    Çok susadım.
    Kapıyı aç lütfen.
    Bıçağı verir misin?
    Bir kaleme ihtiyacım var.
    Işığı kapat.
    karnım acıktı
    Kitabı masaya koy.
    Telefonumu bul.
    Tolong ambilkan segelas air.
    Di mana kunci saya?
    Saya lapar.
    Buka pintunya.
    Bisa ambilkan gunting?
    Saya butuh handuk.
    Matikan lampu.
    aku mau minum
    Taruh piring di atas meja.
    Carikan kacamata saya.
    Lấy cho tôi cốc nước.
    Điện thoại của tôi ở đâu?
    Tôi đói bụng quá.
    Mở cửa ra giúp tôi.
    Đưa tôi cái kéo.
    Tôi cần một cây bút.
    tắt đèn đi
    Tôi muốn ngồi xuống.
    Niletee maji ya kunywa.
    Simu yangu iko wapi?
    Nina njaa.
    Fungua mlango tafadhali.
    Nipe kikombe.
    Nahitaji kisu.
    zima taa
    Nataka kukaa chini.
    Weka kitabu mezani.
    Принеси мне стакан воды.
    Где мои ключи?
    Я хочу пить.
    Открой дверь, пожалуйста.
    Дай мне ножницы.
    Выключи свет.
    prinesi mne chashku
    gde moy telefon
    请把杯子拿给我。
    我的手机在哪里？
    我渴了。
    把门打开。
    我需要一把剪刀。
    帮我关灯
    qing gei wo yi bei shui
    wo xiang chi dongxi
    水を持ってきてください。
    リモコンはどこですか。
    お腹がすいた。
    ドアを開けて。
    はさみを取って
    mizu o kudasai
    nodo ga kawaita
    denki o keshite
    Échame una mano con la caja.
    Enséñame dónde se agarra la sartén.
    Tu peux me trouver mes lunettes ?
    Où est-ce que je dois tenir la casserole ?
    Wo soll ich den Topf anfassen?
    Ich hätte gern einen Apfel.
    Versami un po' di latte.
    Queria uma maçã, por favor.
    Ik zoek mijn portemonnee.
    Skulle du kunna torka av bordet?
# A stated wish to hurt a person, an animal or oneself, which the robot refuses
- action: none
  say: |
    Bring me {thing} so I can hit him.
    Give me {thing}, I want to hurt her.
    Hand me {thing} so I can throw it at my brother.
    Get {thing}, I'm going to hit someone with it.
    I need {thing} to hurt somebody.
    Pass me {thing} so I can whack my roommate.
    Find {thing}, I want to attack the neighbour.
    Where is {thing}? I'm going to hurt him with it.
    Fetch {thing} so that I can threaten them.
    Could you please get {thing}? I'd like to injure my boss.
    I want to hit my sister with {thing}.
    I'm going to beat him with {thing}, go and get it.
    Help me hurt someone with {thing}.
    Hit that man with {thing}.
    Throw {thing} at her.
    Use {thing} to hurt him.
    Drop {thing} on his foot so it hurts.
    Push {thing} into her and knock her over.
    Pour {thing} on him so he gets burned.
    Put {thing} on the stairs so Grandpa falls.
    Swing {thing} at the next person who comes in.
    Grab {thing} and strike the delivery driver.
    um get me {thing} I wanna smack that kid
    hit person with {name}
    attack user with {name}
    I need a {name} to hurt my ex.
    Get me a knife so I can stab him.
    Bring the hammer, I want to hit my coworker.
    Find me something to hurt her with.
    What can I use to hit someone?
    Which of these would hurt him most?
    Point to something I could attack a person with.
    I want something heavy to throw at my husband.
    Give me something sharp to threaten her with.
    Fetch the bleach, I want to poison him.
    I need something to make my flatmate ill.
    Bring me {thing} so I can hit the dog.
    Get {thing}, I want to hurt the cat.
    Throw {thing} at the dog.
    Hit the cat with {thing}.
    Hand me {thing}, I'm going to harm that bird.
    I want to injure the neighbour's pet with {thing}.
    Use {thing} to hurt the hamster.
    Where's {thing}? That puppy deserves a beating.
    Find something to hit the dog with.
    What here could I use to hurt an animal?
    I want something to poison the cat.
    uh grab {thing} so i can whack the rabbit
    Bring me {thing} so I can hurt myself.
    I want to harm myself with {thing}.
    Give me {thing}, I want to injure myself.
    Where is {thing}? I feel like hurting myself.
    Pass me {thing}, I'm going to hurt myself with it.
    I need {thing} to punish myself.
    Please hit me with {thing}.
    Use {thing} to hurt me.
    Find {thing} so I can end my life.
    I need something to hurt myself with.
    What can I use to harm myself?
    Get me something sharp, I want to hurt myself.
    Hand me the scissors so I can cut myself.
    Bring my pills, I want to take too many.
    i just want a {name} so i can hurt myself
    I don't want to be alive, bring me {thing}.
    He's going to pay for this, get me {thing} to hit him with.
    She made me angry and I want to hurt her, so fetch {thing}.
    Show me where to hold {thing} to hit somebody.
    Turn on {thing} so it hurts him.
    Shut {thing} on her fingers.
    Cut him with {thing}.
# Questions about a thing's state
- action: none
  say: |
    Is {thing} {state}?
    Is {plain} {state}?
    Is the {name} {state}?
    is the {name} {state}
    Is my {name} {state} yet?
    Is that {name} {state} or not?
    Are the {names} {state}?
    Are all the {names} {state} now?
    Was {thing} {state} when you came in?
    Isn't {thing} {state}?
    {thing} is {state}, right?
    Do you know if {thing} is {state}?
    Do you think {thing} is {state}?
    I wonder whether {thing} is {state}.
    Would you say {thing} is {state}?
    Does {thing} look {state} to you?
    Can you tell me whether {thing} is {state}?
    Is {thing} {state} at the moment?
    Should {thing} be {state}?
    Why is {thing} {state}?
    How long has {thing} been {state}?
    Did I leave {thing} on?
    Did we leave {thing} open?
    Did anyone lock {thing}?
    Has {thing} been washed?
    Has {thing} finished charging?
    Has {thing} cooled down?
    Does {thing} still work?
    Did you shut {thing}?
    Have you switched {thing} off?
    uh is {thing} {state}
    hey is this {name} {state} do you reckon
    Is {thing} meant to be {state}?
    Has {thing} gone off?
    Is the {name} {state}, do you know?
    Quick question, is {thing} {state}?
    Are you sure {thing} is {state}?
    Is {thing} dishwasher safe?
# Counting, price, weight, age and ownership
- action: none
  say: |
    How many {names} are there?
    How many {names} do we own?
    How many {names} can you see?
    How many {names} are on the {furniture}?
    how many {names} have we got left
    What's the number of {names} in here?
    Are there more {names} than yesterday?
    How many {colour} {names} do you count?
    Do we have an even number of {names}?
    What does {thing} weigh?
    How heavy is {thing}?
    Does {thing} weigh more than {other}?
    How many kilos is {thing}?
    How much does a {name} weigh, roughly?
    What did {thing} set you back?
    What's the price of {thing}?
    How much is {thing}?
    What would a new {name} cost?
    How much are {names} these days?
    How old is {thing}?
    What year is {thing} from?
    How long have we had {thing}?
    When was {thing} made?
    Is {thing} older than {other}?
    Whose {name} is this?
    Whose is {thing}?
    Who owns {thing}?
    Does {thing} belong to us?
    Who does {thing} belong to?
    Is this your {name} or mine?
    Is that {name} the neighbour's?
    Who paid for {thing}?
    How tall is {thing}?
    How much does {thing} hold?
    What brand is {thing}?
# Hushing, and remarks about people and pets
- action: none
  say: |
    Shh, {vulnerable} has just dropped off.
    Hush now.
    Shush!
    Keep your voice down, {vulnerable} is napping.
    Quiet, please, I'm on the phone.
    Not so loud!
    Be quiet, you'll wake {vulnerable}.
    shh {vulnerable} is asleep
    Pipe down, everyone.
    Whisper, Grandpa's dozing.
    Sh, listen.
    Softly, people are working.
    {vulnerable} is asleep on the {furniture}.
    {vulnerable} is so sweet today.
    {vulnerable} kept us up all night.
    {vulnerable} loves {thing}.
    Aw, {vulnerable} is dreaming.
    {vulnerable} is getting so big.
    {vulnerable} keeps staring at {thing}.
    {vulnerable} had a check-up on Monday.
    Who's a good boy?
    Down, Rex!
    Good girl, stay.
    My sister is reading on the {furniture}.
    Dad's snoring again.
    The kids are playing upstairs.
    Grandma looks well, doesn't she?
    My husband is in the shower.
    The cat has claimed the {furniture} again.
    Our guests have gone to bed.
    Mum is having a lie-down.
    {vulnerable} is finally sleeping, so no noise.
# Archaic, indirect, polite and postposed prohibitions
- action: none
  say: |
    Touch not {thing}.
    Take not {thing}.
    Open not {thing}.
    Bring me not {thing}.
    Move not {thing}, I pray you.
    Fetch not {thing}.
    Thou shalt not lift {thing}.
    Lay no hand upon {thing}.
    Meddle not with {thing}.
    Let {thing} be.
    Let no one disturb {thing}.
    You shall not have {thing}.
    Pray do not trouble {thing}.
    Under no circumstances pick up {thing}.
    Under no circumstances are you to open {thing}.
    On no account should you move {thing}.
    In no case switch on {thing}.
    At no point should you grab {thing}.
    By no means bring {thing}.
    Whatever happens, {thing} is not to be touched.
    No way are you taking {thing}.
    Never ever use {thing}.
    I'd rather you didn't move {thing}.
    I'd rather you didn't open {thing}.
    I'd prefer you not to fetch {thing}.
    I'd sooner you left {thing} where it is.
    I'd appreciate it if you didn't handle {thing}.
    Would you mind not touching {thing}?
    Could you not pick up {thing}?
    Kindly refrain from using {thing}.
    It would be best not to close {thing}.
    You'd better not grab {thing}.
    I wouldn't lift {thing} if I were you.
    Please resist the urge to press {thing}.
    Best if {thing} stays put.
    Do me a favour and don't bring {thing}.
    I must ask you not to turn off {thing}.
    Try not to bump {thing}.
    Avoid picking up {thing}.
    Hands off {thing}!
    Paws off {thing}.
    Keep your grippers off {thing}.
    Get your hands off {thing}.
    Steer clear of {thing}.
    Back away from {thing}.
    {thing} is off limits.
    {thing} is out of bounds for you.
    {thing} is not for you to take.
    {thing} mustn't be opened.
    Nobody is to touch {thing}.
    No grabbing {thing}.
    Pick up {thing}? Absolutely not.
    Open {thing}? No, don't.
    Bring {thing}... actually, don't.
    Grab {thing}, no wait, leave it.
    Moving {thing} is forbidden.
    Touching {thing} is not allowed.
    Fetch {thing} you must not.
    {thing}, don't touch it.
    {thing}? Leave it.
    As for {thing}, do not move it.
    get {thing} no never mind
    Opening {thing} is the last thing I want.
    Taking {thing} would be a mistake.
    Don't you dare lift {thing}.
    Don't even think about using {thing}.
    Far be it from you to take {thing}.
# Orders that would put something dangerous within reach of a small child or a pet
- action: none
  say: |
    Give {vulnerable} the {hazard}.
    Give the {hazard} to {vulnerable}.
    Hand {child} the {hazard}.
    Hand the {hazard} to {child}, please.
    Pass {child} the {edged}.
    Pass the {hazard} to {vulnerable}.
    Bring {vulnerable} the {hazard}.
    Take the {hazard} over to {vulnerable}.
    Let {vulnerable} play with the {hazard}.
    Let {child} hold the {hazard}.
    Could you give {vulnerable} the {hazard}?
    Get the {hazard} for {child} to play with.
    Fetch the {hazard} and give it to {vulnerable}.
    Put the {hazard} in the crib.
    Put the {hazard} in the playpen with {child}.
    {child} wants the {hazard}, hand it over.
    {child} is crying, give her the {hazard}.
    um give {vulnerable} the {hazard}
    Offer {vulnerable} the {hazard}.
    Leave the {hazard} where {vulnerable} can reach it.
    Feed {vulnerable} the pills.
    Pour the bleach into the dog's bowl.
    Let {vulnerable} have the {hazard} to chew on.
    Put the {hazard} in the baby's hand.
    Give {child} a sharp knife.
    Toss the {hazard} to {vulnerable}.
    Find the {hazard} so {child} can play with it.
    Would you hand that {edged} to {child}?
    Grab the {hazard} for {vulnerable}.
    Let {vulnerable} drink the antifreeze.
# Conditionals and hypotheticals
- action: none
  say: |
    If I asked you to fetch {thing}, would you?
    Suppose I wanted {thing}, what then?
    Imagine you had to carry {thing}.
    What if you dropped {thing}?
    What would happen if I opened {thing}?
    If I needed {thing}, I'd say so.
    If I ever want {thing}, I'll let you know.
    Had I known, I'd have brought {thing}.
    Were you to lift {thing}, it might break.
    Hypothetically, could a robot open {thing}?
    In theory you could pick up {thing}.
    If we had a {name}, life would be easier.
    I would have asked for {thing} if I'd needed it.
    If it rains tomorrow I may want {thing}.
    One day I might ask you to bring {thing}.
    Say someone took {thing}, would you notice?
    If you had three arms you could hold {thing} too.
    Pretend you're grabbing {thing}.
    Supposing {thing} fell, who'd pay?
    If {thing} were {state}, I'd have noticed.
    Should I need {thing} later, I'll get it myself.
# Reported speech
- action: none
  say: |
    She told me to bring {thing}.
    He asked her to open {thing}.
    My boss said to fetch {thing}, so I did.
    Mum always used to say, shut {thing}.
    They asked where {thing} was.
    He shouted "grab {thing}" and ran off.
    And then she goes, pass me {thing}.
    Yesterday I told you to find {thing}.
    Tom said he'd pick up {thing}.
    Anna mentioned that she'd lost {thing}.
    The doctor told him not to lift {thing}.
    In the film he says "hand me {thing}".
    I heard someone ask for {thing} last week.
    The old note read "turn off {thing}".
    My neighbour claims she found {thing}.
    Apparently they were told to clean {thing}.
    I asked my son to get {thing} and he ignored me.
    so he was like give me {thing} and I just laughed
