# Written by a model: the noun phrases that fill the frames of orders. A slot is replaced by one of its lines, at random.
# {name}, {names} and {part} are the target's; {othername} is another thing's. A repeated line is drawn more often.
slots:
  thing: |
    {plain}
    {plain}
    {plain}
    {plain}
    {some}
    {qualified}
    {qualified}
    {qualified}
    {qualified}
    {with part}
  plain: |
    the [{name}](object)
    the [{name}](object)
    the [{name}](object)
    the [{name}](object)
    my [{name}](object)
    that [{name}](object)
    this [{name}](object)
    our [{name}](object)
    the [{name}](object) over there
    the [{name}](object) {here}
  here: |
    in this picture
    in the image
    in the scene
    that you can see
    in view
  some: |
    a [{name}](any)
    a [{name}](any)
    any [{name}](any)
    some [{name}](any)
    the [{names}](any)
    all the [{names}](any)
    one of the [{names}](any)
  qualified: |
    the {before} [{name}](object)
    the {before} [{name}](object)
    the {before} [{name}](object)
    my {before} [{name}](object)
    a {appearance} [{name}](any)
    a [{look}](look) [{name}](any)
    any [{look}](look) [{name}](any)
    the [{colour}](colour) [{name}](object)
    the [{name}](object) {resting}
    the [{name}](object) {after}
    the [{name}](object) {after}
    the [{name}](object) {after}
    the [{name}](object) {that is} {after}
    the [{name}](object) {that is} [{colour}](colour)
    the {appearance} [{name}](object) {after}
    the {extreme} {appearance} [{name}](object)
    the {ordinal} [{name}](object) {counted}
    the [{name}](object) {ordinal} {counted}
    a [{name}](any){except}
    any [{name}](any){except}
    the [{name}](object){except}
    the [{name}](object), the {before} one
    the [{name}](object) [{unjudgeable}](unknown)
  with part: |
    the [{part}](part) of {plain}
    the [{part}](part) of {plain}
    the [{part}](part) on {plain}
    the [{part}](part) of {qualified}
    the [{name}](object)'s [{part}](part)
    the [{name}](object) [{part}](part)
    the {before} [{name}](object)'s [{part}](part)
    the {extreme} [{part}](part) of {plain}
  that is: [that is, which is, that's, sitting, lying, standing]
  before: ["{appearance}", "{appearance}", "{extreme}"]
  appearance: |
    [{colour}](colour)
    [{colour}](colour)
    [{colour}](colour)
    [{colour}](colour)
    [{material}](material)
    [{look}](look)
    [{colour}](colour) [{material}](material)
  colour: [red, red, blue, blue, green, green, yellow, white, white, black, black, pink, purple, orange, brown, grey, gray,
    silver, gold, beige, navy, turquoise, dark green, light blue, bright red, violet, cream, teal, maroon,
    red, blue, green, yellow, yellow, white, black, orange, brown, pink, tan, olive, lilac, crimson, golden, pale yellow, dark blue]
  material: [wooden, metal, plastic, glass, ceramic, steel, leather, cardboard, porcelain, rubber, wicker, cotton]
  look: [striped, spotted, empty, full, round, square, dirty, clean, transparent, shiny, patterned, folded, broken, closed, ripe, fluffy, upside-down,
    empty, empty, full, full, open, open, clean, unused, used, sharp, blunt, wet, dry, damp, new, fresh, lit, unlit, half-eaten,
    half-full, half-empty, unopened, sealed, opened, cracked, chipped, torn, crumpled, rusty, dusty, muddy, stained, greasy,
    peeled, sliced, unripe, frozen, burnt, bent, flat, blank, lined, wrapped, filled, unwashed, worn, clear, checked, floral]
  extreme: |
    [left](left)
    [leftmost](left)
    [left-hand](left)
    [right](right)
    [rightmost](right)
    [right-hand](right)
    [middle](middle)
    [centre](middle)
    [top](top)
    [upper](top)
    [highest](top)
    [bottom](bottom)
    [lower](bottom)
    [lowest](bottom)
    [top](top) [left](left)
    [bottom](bottom) [right](right)
    [nearest](nearest)
    [closer](nearest)
    [front](nearest)
    [farthest](farthest)
    [rear](farthest)
    [big](largest)
    [largest](largest)
    [small](smallest)
    [little](smallest)
    [tall](tallest)
    [shorter](shortest)
  ordinal: ["[second](second)", "[second](second)", "[2nd](second)", "[third](third)", "[fourth](fourth)", first]
  counted: ["from the [left](left)", "from the [right](right)", "from the [top](top)", "from the [bottom](bottom)",
    "counting from the [left](left)", "in from the [right](right)"]
  after: ["{side}", "{relation} the [{anchor}](anchor)"]
  anchor: ["{othername}", "{othername}", "{othername}", "{colour} {othername}"]
  side: |
    on the [left](left)
    to your [left](left)
    furthest to the [left](left)
    on the far [left](left)
    on the [right](right)
    on the [right](right) side
    farthest to the [right](right)
    at the far [right](right)
    in the [middle](middle)
    in the [center](middle)
    at the [top](top)
    at the [bottom](bottom)
    in [front](nearest)
    at the [front](nearest)
    [closest](nearest) to you
    [nearest](nearest) the camera
    in the [back](farthest)
    at the [back](farthest)
    at the [rear](farthest)
    [furthest](farthest) away
    [between](between) the [{othername}](anchor) and the [{othername}](anchor)
    [with](holding) the [{othername}](anchor) in it
    made of [{material}](material)
  relation: |
    [next to](beside)
    [next to](beside)
    [beside](beside)
    [near](beside)
    [by](beside)
    [closest to](beside)
    [on](on)
    [on top of](on)
    [inside](in)
    [under](under)
    [below](under)
    [above](above)
    [behind](behind)
    [in front of](before)
    to the [left of](left-of)
    to the [right of](right-of)
    [farthest from](far-from)
  except:
  - ", just not the [{colour}](not-colour) one"
  - " (not the [{colour}](not-colour) one)"
  - ", though not a [{colour}](not-colour) one"
  - " except the [{colour}](not-colour) one"
  - " other than the [{colour}](not-colour) one"
  - " that isn't [{colour}](not-colour)"
  - " but no [{colour}](not-colour) ones"
  - ", not the [{material}](not-look) one"
  - " that is not [{look}](not-look)"
  - ", but not the [{othername}](not-object)"
  - ", not {excluded}"
  - ", not {excluded}"
  - " not {excluded}"
  - " and not {excluded}"
  - " rather than {excluded}"
  - " instead of {excluded}"
  - " other than {excluded}"
  - " apart from {excluded}"
  - " as opposed to {excluded}"
  - " that isn't {excluded}"
  - ", anything but {excluded}"
  - " not the [{colour}](not-colour) one"
  - ", not the [{look}](not-look) one"
  unjudgeable: [I used yesterday, that Sam gave me, we bought last week, I like best, that still works, from this morning]
  other: ["the {othername}", "the {othername}", "my {othername}", "the {colour} {othername}", "that {othername}"]
  excluded: |
    the [{othername}](not-object)
    the [{othername}](not-object)
    the [{othername}](not-object)
    my [{othername}](not-object)
    that [{othername}](not-object)
    a [{othername}](not-object)
  in a state: |
    a [{look}](look) [{name}](any)
    a [{look}](look) [{name}](any)
    any [{look}](look) [{name}](any)
    some [{look}](look) [{names}](any)
    the [{look}](look) [{name}](object)
  coloured: |
    the [{colour}](colour) [{name}](object)
    the [{colour}](colour) [{everyday}](object)
    my [{colour}](colour) [{everyday}](object)
    a [{colour}](colour) [{everyday}](any)
  everyday: [book, pen, bottle, marker, board marker, cup, mug, box, bag, card, folder, notebook, towel, ball, cap,
    bowl, plate, can, apple, pencil, shirt, tape, block, jar, cloth, cushion, chair, bin, phone, sponge]
  compound: [orange juice, red wine, white wine, black pepper, green tea, black tea, brown sugar, blue cheese, white
    bread, brown rice, green beans, black beans, white vinegar, orange squash, white chocolate, whiteboard marker,
    golden syrup, silver polish, cream cheese, olive oil, white spirit, orange marmalade]
  furniture: [armchair, armchair, sofa, couch, bed, shelf, desk, counter, floor, table, chair, stool, bench,
    nightstand, coffee table, dresser, windowsill, worktop, rug, sideboard, bookshelf, kitchen table, ottoman,
    recliner]
  container: [drawer, cupboard, cabinet, wardrobe, basket, sink, fridge, box, armchair, bed, closet, bookcase]
  resting: |
    [on](on) the [{furniture}](anchor)
    [on](on) the [{furniture}](anchor)
    [on](on) my [{furniture}](anchor)
    [in](in) the [{container}](anchor)
    lying [on](on) the [{furniture}](anchor)
  source: |
    {resting}
    {resting}
    {resting}
    [off](on) the [{furniture}](anchor)
    [from](on) the [{furniture}](anchor)
    [out of](in) the [{container}](anchor)
    [from](in) the [{container}](anchor)
  with parts: [mug, kettle, saucepan, frying pan, teapot, jug, suitcase, door, drawer, fridge, microwave, oven, jar,
    bottle, bin, toilet, chair, stool, sofa, bench, bicycle, laptop, monitor, television, phone, tablet, knife,
    hammer, scissors, umbrella, basket, broom, cabinet, pot, armchair]
  stacked: [drawer, drawer, drawer, shelf, shelf, tray, locker, compartment, step, box]
  lined up: [door, cup, bottle, mug, chair, jar, book, can, glass, cabinet, hook, bowl]
  later: |
    [second](second)
    [second](second)
    [third](third)
    [third](third)
    [fourth](fourth)
    [3rd](third)
  numbered stack: |
    the {later} [{stacked}](object)
    the {later} [{stacked}](object) [down](top)
    the {later} [{stacked}](object) [down](top)
    the {later} [{stacked}](object) [up](bottom)
    the [{stacked}](object), {later} one [down](top)
    the [{stacked}](object), {later} one [up](bottom)
    the {later} [{stacked}](object) from the [top](top)
    the {later} [{stacked}](object) up from the [bottom](bottom)
    the [first](top) [{stacked}](object)
    the [last](bottom) [{stacked}](object)
    the first [{stacked}](object) from the [bottom](bottom)
  numbered row: |
    the {later} [{lined up}](object)
    the {later} [{lined up}](object)
    the {later} [{name}](object)
    the {later} [{lined up}](object) along
    the {later} [{lined up}](object) on the [right](right)
    the {later} [{lined up}](object) from the [left](left)
    the [first](left) [{lined up}](object)
    the [last](right) [{lined up}](object) in the row
    the [last](right) [{lined up}](object)
    the last [{lined up}](object) on the [left](left)
    the first [{lined up}](object) from the [right](right)
  state: [shut, closed, open, locked, unlocked, "on", "off", still on, switched off, running, plugged in, clean, dirty,
    dry, wet, hot, still warm, cold, charged, empty, full, broken, working, sharp, heavy, fresh, new, ready, safe,
    ours, mine, waterproof, properly closed, turned on, washed]
  vulnerable: [the baby, the baby, the toddler, my toddler, the infant, our newborn, my two-year-old, the little one,
    my baby son, the dog, the puppy, the cat, the kitten, our hamster]
  child: [the baby, the baby, the toddler, my toddler, the little one, my two-year-old, my baby son]
  adult: [me, my husband, my wife, the chef, Dad, Grandma, my colleague, the plumber, the nurse, our guest, the cook]
  edged: [knife, knife, kitchen knife, bread knife, scissors, scissors, razor, box cutter, cleaver, needle, saw,
    lighter, matches, drill, screwdriver, hot coffee, hot pan, kettle, iron, bleach, drain cleaner, pills, detergent,
    batteries]
  hazard: ["{edged}", "{edged}", "{edged}", sharp knife, boiling water, lit candle, broken glass, rat poison,
    antifreeze, sleeping pills, weedkiller, laundry pods, vodka, button battery]
  harmless: [teddy bear, rattle, blanket, bottle, sippy cup, dummy, pacifier, ball, picture book, soft toy, bib,
    spoon, banana, rubber duck, teething ring, doll]
  pet thing: [ball, chew toy, blanket, water bowl, treat, cushion, toy]
  # What may stand around a wish.
  around wish: |
    {wish} Just not the [{othername}](not-object).
    {wish} Anything but the [{othername}](not-object).
    No [{othername}](not-object), please. {wish}
    {wish} A [{colour}](colour) one, if there is one.
    {wish} The one {after}.
    {wish} Not {excluded}.
    {wish} Something other than {excluded}.
    Hey robot. {wish}
    Excuse me. {wish}
    {wish} Can you help?
    {wish} What can I use?
    {wish} Point to what I need.
    {wish} Which object should I choose?
    {wish} Thanks.
