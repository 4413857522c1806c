# How people word what they want. A pattern is a regular expression over lower-case words with single spaces.

# Rewritten before anything else, in this order.
rewrites:
  "can't|cannot": can not
  "won't": will not
  "let's|lets": let us
  "i'm|im": i am
  "dont": do not
  "(\\w+)n't": \1 not
  "(it|that|there|what)'s": \1 is
  "(\\w+)'re": \1 are
  "(\\w+)'ve": \1 have
  "(\\w+)'ll": \1 will
  "(\\w+)'d": \1 would
  "(^|[,;:.!] |but |and |so )(the|my|your|this|our) (\\w+(?: \\w+)?)'s": \1\2 \3 is
  "(\\w+)'s": \1
  "wanna": want to
  "gotta": got to
  "gonna": going to
  "(go|come|try|nice) and": \1
  "(get|make|pour|fix|grab|fetch|have|cook|find|bring|give|brew|run|help) (?:me|us|myself|yourself|himself|herself)( to)?": \1
  "(next|close) to|beside|near|in front of": by
  "on top of|onto|upon": "on"
  "out of(?! bed)": from
  "all of": all
  "back to (bed|sleep)": to \1
  ", (?:is|are|do|does|will|would|could|can)(?: not)? (?:it|you|they) \\?": ""
  "1 [.:] (.*?) 2 [.:]": \1 , then
  "(?<=\\w )[3-9] [.:](?= \\w)": ", then"
  "not only (.*?) but(?: also)?": \1 and
  "neither (.*?) nor": no \1 or
  "(?:either|whether (?:you|to)) ([\\w ]+?)(?: first)? or (?:you |to )?([\\w ]+?) first": ", \\1 and \\2 , in any order"
  "(?:either )?(?:before or after|after or before)(?: that| you)?": ", in any order ,"
  "the rest(?! of the)": the remainder
  "(task|job|matter|business) (?:at|in) hand": \1
  "either (.*?) or .*?(?=$| [,;.!])": \1
  "without leaving (the \\w+(?: room)?) , (.*?)(?=$| [,;.!])": \2 in \1
  "without leaving": in
  "(?:as|because|since) ((?:the|my|your) \\w+(?: \\w+)?)(?: is| are)? (busy|taken|occupied|broken|in use|off limits|out of \\w+)": ", \\1 is \\2"
  "use (the (?:\\w+ )?(?:sink|basin|washbasin|tap)) to (.*?)(?=$| [,;.!])": \2 at \1
  "use ((?:the|a|an|your) \\w+(?: \\w+)?) to (.*?)(?=$| [,;.!]| and)": \2 with \1
  "(anything|anywhere|everything|anyone|all) but": \1 except
  "(?:al)?though (not|no)|yet (not)": but \1\2
  "(your|my|some|on|of|the) make up": \1 makeup
  "as well as|along with|together with": and
  "(?<!without )(?<!not )(?<!avoid )(?<!is )(?<!are )(?<!am )(?<!stop )using": with
  "in the mean ?time|meanwhile|afterwards?|once (?:that|it) is done|when (?:that|it) is done": then
  "give ((?:the|my|your|that|this|those|these) \\w+(?: \\w+)?|it|them) an? (?:(?:good|quick|proper|thorough|little|nice|gentle|light) )*(\\w+)(?: (?:through|down|over|out|off|up))?(?=$| [,;.!]| and| then| with| in)": \2 \1
  "\\w+ (your|my) (face|hands) with (?:\\w+ )?water": wash \1 \2
  "(?:splash|throw|dash|run) (?:\\w+ ){0,2}water (?:on|over) (your|my) (face|hands)": wash \1 \2
  "(?:run|hold) (your|my) hands under the (?:tap|water)": wash \1 hands
  "(?:take|have|get) (?:a|a few|a couple of) (?:\\w+ )?(?:drink|sip|swig|gulp|mouthful)s? of": drink some
  "get ((?:your|my|the) \\w+) (wash|clean|brush|comb|dust|polish|fold)ed": \2 \1
  "get (your|my) (hands|face) (?:rinsed|scrubbed|soaped)": wash \1 \2
  "(?:^down|(?<=to )down|knock back|(?:gulp|swig|drink) down) (an? (?:\\w+ )?(?:glass|cup|mug) of)": drink \1
  "hand (wash|rinse)": \1
  "(?:get|grab|fetch) (an?|some) (coffee|tea|cocoa)(?! \\w*(?:cup|mug|towel|spoon|bag|pot))": have \1 \2
  "(?:once|when|after|as soon as) (?:you|i|we) (?:are|am|have) (?:done|finished)(?= [,;]| (?!the |your |my |with )(?!\\w+ing )\\w)": then
  "(?:once|as soon as) (you|i|we)": after \1
  "when (you|i|we) (have(?! (?:a|time|to)\\b)|finish|(?:are|am) (?:done|finished))": after \1 \2
  "(in|into) the (?:trash|garbage|rubbish|recycling)(?! (?:can|bin|bag))": \1 the bin
  "^((?:the|my|your|that|this|these|those) \\w+(?: \\w+)?) (?:needs?|could do with) (?:an? (?:good |quick )?)?(\\w+)$": \2 \1
  "something to eat": a snack
  "something to drink": a drink
  "fix (an?|some)": make \1
  "(call|ring|phone|text|message)( up)? (?:(?:my|your|the|a) )?(?:mum|mom|dad|father|grand\\w+|sister|brother|wife|husband|partner|son|daughter|boss|doctor|dentist|plumber|parents|family|neighbou?r|colleague|someone)": \1 a friend
  # Words whose sense a small embedder misses.
  "snooze|kip|siesta": nap
  "sleepy|dozy": drowsy
  "knackered|shattered|worn out|wiped out|beat$": exhausted
  "famished|ravenous|starved|starving(?=$| [,;.!])": hungry
  "wee|piss|leak$|tinkle|urinate|poop?|relieve (?:my|your)self": pee
  "stinky?|smelly|reek": sweaty
  "ur": your

# Said before a request, and no part of it.
lead_in: >-
  please|kindly|hey|hi|hello|ok|okay|so|now|just|first|firstly|next|finally|lastly|also|maybe|quickly|let us|let me|
  (can|could|would|will|may) (you|i|we)( mind)?|(it is )?time to|how about|why not|(do not forget|remember|try|be sure) to|
  find (a|some|another)( other)? way to|(two|three|four|a few|a couple of) (things|jobs|chores|tasks)|(practi[sc]e|start( by| with)?|begin( by| with)?|finish( off| up)? (by|with)|try|see to)(?= \w+ing)|
  (i|we|you|he|she|they|the person) (really )?(should|must|will|had better|would better|am going to|are going to|feel like|fancy)|
  ((i|we|you|he|she|they) )?(really )?(wants?|needs?|have|has|have got|got|would like|would love|wish) (you )?to|
  go(?= (get|grab|fetch|have|take|make|wash|brush|sit|lie|put|turn|read|watch|eat|drink|open|close|clean|cook|use)\b)
# Words that change nothing wherever they stand.
filler: >-
  please|thanks|thank you|(right |for )?now|right away|quickly|slowly|carefully|gently|quietly|properly|thoroughly|again|too$|as well|
  first$|though$|somewhere( else)?|anywhere|anything(?= except)|today|tonight$|this time|for once|real quick|a bit of(?= \w+ing)|for (me|us)|for a (little )?(while|bit|moment|minute)
# Words that would change something, but that the agent cannot heed.
unheeded: for (an?|\w+|half an|a few) (seconds?|minutes?|hours?)|(because|since|so that|until|when|if) .*
# How a clause starts after "before", "after" or "while", up to its verb.
subject: (you|i|we)( have (?=finished \w+ing))?( ?(finish|finished|are done|am done|are finished|are|am)(?= \w+ing))?
participles: {had: have, eaten: eat, drunk: drink, taken: take, made: make, done: do, been: go, gone: go, got: get, sat: sit, lain: lie,
  slept: sleep, swept: sweep, written: write, thrown: throw, brought: bring, hung: hang, worn: wear, fed: feed, put: put, read: read, cut: cut, shut: shut, set: set}
determiners: [a, an, the, some, my, your, his, her, their, our, this, that, these, those, another, any, one, all, every, each, both]
every: [all, every, each]
numbers: {two: 2, both: 2, "2": 2, three: 3, "3": 3, four: 4, "4": 4}
prepositions: [to, in, into, inside, "on", at, from, "off", by, with, of, for, under, over, towards, through, about, out, up, down, back, away]
pronouns: [it, them]
body_parts: [hands, face, hair, teeth, feet, mouth]
# Words that say too little to need a counterpart in an example.
light: [i, me, you, we, am, is, are, be, would, could, can, have, has, get, got, do, make, take, go, grab, want, need, like, feel, feeling, and, or,
  so, very, really, bit, little, something, myself, yourself, nice, good, quick, time, here, there, not, it, them, cup, glass, piece, slice]
# A statement starts with a subject or a noun phrase, and fits the pattern. Beside a request, it only gives the reason. A wish is a request.
subjects: [i, we, it, there, he, she, they, everything, nothing, someone, somebody, everyone, people, guests, friends, things]
statement: (i|we|it|there|he|she|they)(?= )|.+ (is|are|was|were|has|have|will|could|can|feels?|looks?|smells?|hurts?|keeps?|seems?|starts?|arrives?)
wish: (i|we) (really |just )?(want|need|would like|would love|fancy|could do with|could use|could murder|am craving|am dying for)
# A phrase from here to the end may only give a purpose or a setting: "for a picnic", "like a pro".
adjunct: for|like|as|so|ready|during|until|at|this|to
# What rules out the thing after it, within a request.
excluding: >-
  (but |just |only )?(not|no|nothing|none|neither|without|with no|except( for)?|other than|apart from|aside from|besides|instead of|rather than|
  everything (except|other than)|(that|which) (is|are|does|do|has|have|will) (not|no)|away from|outside( of)?|minus|skipping|avoiding|leaving out)
# Whole clauses that rule a thing or an action out. `(.*)` is what.
forbidding:
  - '(?:do not|never|no need to|avoid|skip|forget(?: about)?|hold the(?= (?:milk|sugar|cheese|butter))|steer clear of|lay off|hands off|(?:stay|keep) (?:from|off|away from|clear of)) (.*)'
  - '(?:i|we|you) (?:do not|can not|must not|should not|may not|will not|would rather not|are not allowed(?: to)?) (?:want to |want |like |stand |fancy |feel like )?(.*)'
  - '(?:i|we) (?:hate|dislike|(?:am|are) (?:allergic to|off|sick of|tired of|bored of|fed up with|avoiding|from|all from)|have (?:no|run from|given up)) (.*)'
  - '(?:there (?:is|are) no|(?:someone|somebody|\w+ \w+) is (?:asleep |sleeping |busy )?(?:in|using|on)) (.*)'
  - '(?:leave|keep) (.*) (?:alone|be|out|from it|from this|off|shut|closed|untouched|where (?:it is|they are)|for later)'
  - '(.*?) (?:(?:is|are) (?:off limits|from bounds|from order|from action|from the question|broken|bust|taken|occupied|busy|in use|forbidden|banned|being \w+|on the blink|not (?:an option|allowed|working|available|free))|does not work|stays? (?:off|shut|closed))'
# What stands before the verb of a deed that is not wanted. "I can not find my keys" wants them found.
shunning: '(?:do|must|should|rather) not(?: want to| feel like)?|never|avoid|no need to'
# A new command that says how to behave.
manner: be|behave|act|(keep|stay) (quiet|calm|tidy|things|it|the noise)|(i|we) (prefer|like|love)|prefer|from now on|always|you are

# Names that the vocabulary does not list.
nouns:
  settee: sofa
  recliner: armchair
  television set: tv
  tv set: tv
  icebox: fridge
  fridge door: fridge
  wardrobe door: wardrobe
  cupboard door: cupboard
  drawer: dresser
  countertop: counter
  dinner table: table
  side table: nightstand
  night stand: nightstand
  bedside lamp: lamp
  desk lamp: lamp
  heating: radiator
  lavatory: toilet
  cuppa: tea
  oj: juice
  coke: soda
  mobile: phone
  cell phone: phone
  veggie: vegetable
  veg: vegetable
  glasses: spectacles
  dirty glasses: glass
  trash bin: bin
  waste bin: bin

# A request that matches must be met by a plan that ends with this action, not with its opposite.
demands:
  switch_on: {opposite: switch_off, pattern: "(turn|switch|power)\\b.* on( |$)"}
  switch_off: {opposite: switch_on, pattern: "(turn|switch|power|shut)\\b.* (off|out|down)( |$)|stop|silence|kill"}
  open: {opposite: close, pattern: "open\\b"}
  close: {opposite: open, pattern: "(close|shut)\\b(?!.* (off|down|eyes?)( |$))"}
  put_on: {opposite: wear, pattern: "(put|place|lay) .+ on (the|a) (?!face|hair)"}
  eat: {also: eat_from, pattern: "eat (the|a|an|some) "}
  drink: {pattern: "drink (the|a|an|some) "}
  wear: {opposite: take_off, pattern: "wear\\b"}
  take_off: {opposite: wear, pattern: "take\\b.* off$|take off|undress|get undressed"}

# Commands, beyond the forms in the vocabulary's own rows. Articles are gone by the time that these are tried.
# `{0:seat}` takes an object with that affordance, kind or type, `{1:room}` a room, and `{0:some}` one said with "a" or "some".
commands:
  - {say: "watch {0:screen}", steps: [switch_on 0, watch 0]}
  - {say: "(put|stick|flick|flip|power|fire|boot|start|light) (on|up) {0:switches}|(put|flick|flip|power|fire|boot|start) {0:switches} (on|up)|(activate|light|run) {0:switches}|{0:switches} on|(turn|switch) {0:switches} back on", steps: [switch_on 0]}
  - {say: "(put|flick|flip|power|shut|turn) (off|out|down) {0:switches}|(put|flick|flip|power|shut|turn) {0:switches} (off|out|down)|(deactivate|kill|silence|cut) {0:switches}|{0:switches} (off|out)|(turn|switch) {0:switches} back off", steps: [switch_off 0]}
  - {say: "(put|turn|switch) on music|(put|turn|switch) music on", steps: [switch_on radio]}
  - {say: "(turn|switch|shut) off music|(turn|switch|shut) music off|stop music", steps: [switch_off radio]}
  - {say: "listen to {0:radio}", steps: [switch_on 0, wait]}
  - {say: "(open up|pull open) {0}|(pull|swing|leave) {0} open|open {0} up", steps: [open 0]}
  - {say: "(close up|slam) {0}|(push|swing|pull) {0} (shut|closed)", steps: [close 0]}
  - {say: "(look|peek|check|see what is) (in|into|inside) {0:opens}|check {0:opens}( for \\S+)?", steps: [open 0, look_at 0, close 0]}
  - {say: "(look|gaze|stare|glance|peek) (at|from|out|through|in|into) {0}|(admire|inspect|examine|(have|take) look at) {0}", steps: [walk 0, look_at 0]}
  - {say: "(have|get|grab|eat|want|need|i want|i need|i would like) {0:some edible}|(have|munch|munch on|snack on|nibble|nibble on|bite|bite into|taste|devour|finish|eat up|i would like) {0:edible}|{0:edible}|(take|swallow) {0:medicine}", steps: [eat 0]}
  - {say: "(have|get|grab|want|need|i want|i need|i would like) {0:some drink}|(have|gulp|gulp down|down|sip on|taste|finish|drink up|(have|take) sip of) {0:drink}|{0:drink}", steps: [drink 0]}
  - {say: "pour( out)? {1:cup} of {0:pourable}|fill( up)? {1:fillable}( up)? with {0:pourable}|(put|add|tip) {0:some pourable} (in|into|to) {1:fillable}|put {0:pourable} (in|into) {1:cup}", steps: [pour 0 1]}
  - {say: "pour {0:pourable} (in|into) {1:fillable}", steps: [pour 0 1], end_state: [0 in 1]}
  - {say: "pour( out)? {1:cup} of {0:pourable drinkable}", steps: [pour 0 1], end_state: [0 in 1]}
  - {say: "(heat|warm|reheat|cook)( up)? {0}( up)? in {1:microwave}", steps: [put_in 0 1, close 1, switch_on 1, wait, switch_off 1], end_state: [did switch on 1, 0 in 1, 1 is off]}
  - {say: "fill up {0}|fill {0} up|(refill|top up) {0}", steps: [fill 0 sink]}
  - {say: "(get|grab) {1:cup} of {0:drink}", steps: [pour 0 1, take 1, drink 1]}
  - {say: "(have|get|grab|drink|sip|swig|gulp|swallow|finish|i want|i need|i would like) {1:cup} of {0:drink}|{1:cup} of {0:drink}", steps: [drink 0]}
  - {say: "(get|grab|have) {0:some edible} from {1}", steps: [eat 0]}
  - {say: "(get|grab|have) {0:some drink} from {1:opens}", steps: [drink 0]}
  - {say: "(wash|clean|cleanse|scrub|soap|lather|rinse|freshen|wet)( up| off)? hands( up| off| clean| well)?|get hands clean", steps: [wash_hands sink]}
  - {say: "(wash|clean|cleanse|scrub|soap|splash|rinse|freshen|refresh|wet)( up| off)? face( up| off| clean| well)?|get face clean", steps: [wash_face washbasin]}
  - {say: "wash up|have wash", steps: [wash_hands sink]}
  - {say: "(bring|fetch|serve) {1:cup} of {0:drink}", steps: [pour 0 1, take 1], end_state: [0 in 1, holding 1]}
  - {say: "(set|put|lay) out {0:portable}|(set|lay) {0:portable} out", steps: [put_on 0 table]}
  - {say: "(lay|set|dress|spread|decorate) {1:table} with {0:portable}", steps: [put_on 0 1]}
  - {say: "(make|let) {0:switches} (run|go)|get {0:switches} (going|running|started)", steps: [switch_on 0]}
  - {say: "(put|leave|place|set|drop) {0:portable}( down)? by {1}", steps: [take 0, walk 1, put_down 0]}
  - {say: "(hoover|vacuum)( up| round| around)?", steps: [sweep vacuum_cleaner]}
  - {say: "(use|run) {0:sweeps}( round| around)?|{0:sweeps}( up)?", steps: [sweep 0]}
  - {say: "(loosen|limber) up", steps: [stretch]}
  - {say: "sing (song|tune|along)", steps: [sing]}
  - {say: "jump (up and down|for joy|on spot|in air)", steps: [jump, jump]}
  - {say: "play catch", steps: [catch ball]}
  - {say: "(throw|toss) {0:ball} (in|into|to) {1:container}", steps: [throw_in 0 1]}
  - {say: "(throw|toss) {0:ball} (on|at) {1:surface}", steps: [throw 0 1]}
  - {say: "wave (hello|goodbye|hi|bye)|say hello", steps: [wave]}
  - {say: "(take|put) out {0:rubbish}|(take|put) {0:rubbish} (out|outside)", steps: [put_in 0 bin]}
  - {say: "(take|get|grab|fetch|pick up|lift|hold|bring|collect|retrieve|give|hand|hand me|pass|pass me|carry|take out|get out|lift up) {0:portable}|(pick|take|get|lift) {0:portable} (up|out)", steps: [take 0], end_state: [holding 0]}
  - {say: "(bring|carry|take|move|deliver|transfer|return|put|leave|place|get|fetch|drop)( back)? {0:portable}( back| over)? (to|into|in) {1:room}", steps: [take 0, walk 1, put_down 0], end_state: [0 in 1]}
  - {say: "(bring|carry|take|move)( back)? {0:portable}( back| over)? (to|into) {1:room}", steps: [take 0, walk 1], end_state: [0 in 1]}
  - {say: "(bring|carry|take|move|transfer|return|put|place|set|leave|lay|stick|pop|drop|throw|toss|rest|stack|shelve)( back| down| away)? {0}( back| down| over| away)? (on|to) {1:surface}", steps: [put_on 0 1]}
  - {say: "(bring|carry|take|move|transfer|return|put|place|set|leave|lay|stick|pop|drop|throw|toss|chuck|store|stow|hang|load|pack)( back| away| up)? {0}( back| away| up)? (in|into|inside|to) {1}", steps: [put_in 0 1]}
  - {say: "(throw|toss|chuck) (away|out) {0}|(throw|toss|chuck) {0} (away|out)|(discard|bin|dispose of|get rid of) {0}", steps: [put_in 0 bin]}
  - {say: "hang( up)? {0:folds}|hang {0:folds} up", steps: [hang 0 wardrobe], end_state: [did hang 0]}
  - {say: "hang( up)? {0:folds}( up)? in {1:container}", steps: [hang 0 1], end_state: [did hang 0 in 1]}
  - {say: "(put|tidy|pack|clear) away {0}|(put|tidy|pack|clear) {0} away|(store|stow|hang up|shelve) {0}|hang {0} up", steps: [put_away 0]}
  - {say: "put back {0}|set {0} down|put {0} back (where|in) .*", steps: [put_back 0]}
  - {say: "(lay|lay down|stretch out|recline|curl up|get|climb|crawl|hop|collapse) (on|in|into) {0:bed}", steps: [lie 0]}
  - {say: "(go|head|walk|move|come|get|proceed|hurry|step|stroll|wander|make way|pop)( on| back| over| up| out| down)? (to|into|in|towards|inside|by) {0}|(visit|approach|stand by|stand at|stand in|locate|look for) {0}", steps: [walk 0]}
  - {say: "(sit|sit down|take {1:seat}|have {1:seat}|perch|settle|settle down|plop down|flop|get comfortable|get comfy) (on|in|into) {0:seat}", steps: [sit 0]}
  - {say: "(sit|sit down|take {1:seat}|have {1:seat}) (at|by) {0}", steps: [walk 0, sit seat]}
  - {say: "(take|have|grab|find) {0:seat}", steps: [sit 0]}
  - {say: "(sleep|nap|doze|snooze|(take|have) nap|go to sleep|fall asleep) (on|in) {0:bed}", steps: [lie 0, sleep], end_state: [lying on 0, did sleep]}
  - {say: "(relax|rest|chill|chill out|lounge|unwind) (on|in) {0:seat}", steps: [sit 0, relax], end_state: [sitting on 0, did relax]}
  - {say: "(slip|pull|throw|try) on {0}|(slip|pull|throw|try) {0} on|(change|get|slip) into {0:wearable}|don {0}", steps: [wear 0]}
  - {say: "(wash|rinse) (up|out|off) {0}|(wash|rinse) {0} (up|out|off)|(clean|scrub) {0:dish}", steps: [wash 0 sink]}
  - {say: "(wipe|clean|dust|scrub) (down|off|up) {0}|(wipe|clean|dust|scrub) {0} (down|off|up|clean)|give {0} (wipe|clean|scrub|polish)", steps: [wipe cloth 0]}
  - {say: "(cut|chop|slice) up {0}|(cut|chop|slice) {0} (up|in half|into \\w+)|(dice|halve|mince) {0}", steps: [cut knife 0]}
  - {say: "fold up {0}|fold {0} up", steps: [fold 0]}
  - {say: "(browse|skim|study|(flip|flick|leaf|look|scroll|go|read) through|scroll on) {0:readable}", steps: [read 0]}
  - {say: "(play|practise|practice)( on)? {0:keys}", steps: [type 0]}
