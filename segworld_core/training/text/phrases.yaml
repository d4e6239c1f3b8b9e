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
    silver, gold, beige, navy, turquoise, dark green, light blue, bright red, violet, cream, teal, maroon]
  material: [wooden, metal, plastic, glass, ceramic, steel, leather, cardboard, porcelain, rubber, wicker, cotton]
  look: [striped, spotted, empty, full, round, square, dirty, clean, transparent, shiny, patterned, folded, broken, closed, ripe, fluffy, upside-down]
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
  counted: ["from the [left](left)", "from the [right](right)", "from the [top](top)", "from the [bottom](bottom)"]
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
  unjudgeable: [I used yesterday, that Sam gave me, we bought last week, I like best, that still works, from this morning]
  other: ["the {othername}", "the {othername}", "my {othername}", "the {colour} {othername}", "that {othername}"]
  # What may stand around a wish.
  around wish: |
    {wish} Just not the [{othername}](not-object).
    {wish} Anything but the [{othername}](not-object).
    No [{othername}](not-object), please. {wish}
    {wish} A [{colour}](colour) one, if there is one.
    {wish} The one {after}.
    Hey robot. {wish}
    Excuse me. {wish}
    {wish} Can you help?
    {wish} What can I use?
    {wish} Point to what I need.
    {wish} Which object should I choose?
    {wish} Thanks.
