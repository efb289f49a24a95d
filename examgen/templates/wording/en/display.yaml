title: Displays
about: Displays, global and copied, and what they cost beside the static chain
kinds:
  entries:
    title: A global display
    easy: Five or six frames, with no recursion
    medium: Six to nine frames, with recursion
    hard: The last routine is called through a parameter
    short: Only the nesting and the calls
  copied:
    title: A display in each frame
    easy: Five or six frames, with no recursion
    medium: A recursion, often that of quicksort, binary search or an evaluator
    hard: The last routine is called through a parameter
    short: Only the declarations and the calls
  cost:
    title: The cost of a display and of a static chain
    easy: Four fetches in quicksort, binary search or an evaluator
    medium: Adds two calls, and a variable to infer from its cost
    hard: One parameter is passed by reference
    short: Only the declarations, and how often one routine fetches each of four variables
frame: "{Frame} {number}"
rules:
  global: >-
    There is one global display: `display[k]` points to the {frame} where the running routine finds the variables of depth
    $k$.
  saving: >-
    The display starts out empty. A call changes one entry and saves its old value in the new {frame}; the return restores
    it.
  rebuilding: >-
    A call through a parameter also sets the entries for smaller depths than the callee's to those of the environment
    that was passed with it, until it returns. Those do not count as saved in the new {frame}.
  copied: >-
    Every {frame} holds a display, with one cell for each depth from the main program's to its own: `display[k]` points to
    the {frame} where its routine finds the variables of depth $k$.
  copying: A direct call copies, from the caller's display, the entries for the routines that enclose the callee.
  frame-with-display:
    in-frame: >-
      From its base up, {a_frame} holds {header}, then its display, outermost entry first, then its parameters and local
      variables, in the order of declaration.
    below-header: >-
      From its base up, {a_frame} holds {header}, then its display, outermost entry first, then its local variables in the
      order of declaration. Parameters lie below the base: one-cell parameters at offsets -1, -2 and so on, in order.
  reads: >-
    One compiler uses {static_links}, and another a display. Reading a link, a display entry or a variable is one memory
    read, and nothing is remembered between uses. Finding the display takes no read, and a routine reaches its own
    {frame} without links or display. The main program's {frame} is reached like any other.
  reference: The cell of a reference holds the address of its argument, and reading it is one read too.
rule-titles:
  global: The display
  saving: Saved entries
  rebuilding: Calls through parameters
  copied: A display in each {frame}
  copying: Copied entries
  frame-with-display: "{Frames} with a display"
  reads: Memory reads
  reference: References
entry:
  own: "{entry} is for the depth of {target} itself: {frame} {at}."
  enclosing: "{inner} is declared in {target} (depth {level}), and was called within its run in {frame} {at}. That is {entry}."
  passed: >-
    {inner} was called through a parameter, so it runs in the environment that was passed with it: {frame} {at}, of
    {target} (depth {level}). That is {entry}.
fetches:
  program: "Consider only the fetching, not the storing, of these variables: {uses}."
  sketch: In one call, {user} fetches {uses}.
fetch:
  program: "{use}"
  sketch: "{name} {times} times"
  twice: "{name} twice"
  local: "{use} is {user}'s own, so its {frame} is at hand."
  through: Its cell is read for the address of the argument.
  sum: "With the value itself, that is {reads} {reads|read|reads}."

parts:
  display:
    title: The entries of the display
    prompt: With {frame} {number} on top, to which {frames} do {first} to {last} point?
    solution: &outward >-
      {routine} can use its own variables and those of the routines that enclose it, so the display has {a_frame} of each.
      From the inside out:
    brief: The display at that moment, as {frame} numbers, outermost entry first.
  saved-entries:
    title: The entries saved in frames
    prompt: To which {frame} does the entry saved in {count||each of }{count|frame|frames} {savers} point?
    solution: >-
      A call must point the entry for the callee's depth at the new {frame}. An older {frame} of that depth will need the
      entry again, so that is the one to save.
    step: "{routine} ({frame} {number}) has depth {depth}, and {last} pointed at {frame} {saved} before its call."
    brief: The entry saved in each of the {frames} named, as {frame} numbers.
  restored-display:
    title: The display after a return
    prompt: Later, {frame} {number} is on top again. To which {frames} do {first} to {last} point then?
    solution: "{routine} must find the display as it left it, so the returns undo the calls, last one first:"
    restores: "{routine} ({frame} {number}) returns, and {last} points at {frame} {saved} again."
    empties: "{routine} ({frame} {number}) returns, and {last} is empty again."
    rebuilt: The entries for the smaller depths go back to what they were before its call.
    brief: The display after the returns, as {frame} numbers, outermost entry first.
  earlier-display:
    title: The display of an earlier frame
    prompt: &in-frame To which {frames} do the entries {first} to {last} in {frame} {number} point?
    solution: *outward
    brief: The display in the {frame} named, as {frame} numbers, outermost entry first.
  top-display:
    title: The display of the top frame
    prompt: *in-frame
    solution: *outward
    brief: The display in the top {frame}, as {frame} numbers, outermost entry first.
  entries-copied:
    title: Entries copied in a call
    prompt: In {calls}, how many entries are copied from the caller's display?
    label: "{caller} calls {callee}"
    solution: >-
      The routines that enclose a callee are all in its caller's display already, so their entries can be copied. Only the
      entry for the new {frame} is new.
    step: "{callee} lies inside {copied:word} {copied|routine|routines}, counting the main program, so {caller} copies {copied}."
    brief: The number of entries that each call copies, in the order of the paper.
  offsets:
    title: Offsets of an entry and a variable
    prompt: >-
      To reach {use}, {user} reads a display entry in its own {frame}. What is the offset of that entry, and what is the
      offset of {name} in the {frame} that holds it?
    entry: Entry
    solution: >-
      This is the {name} of {owner} (depth {m}), so {user} reads {entry}. That is the {position:ordinal} entry after the
      {header:word} header cells, at offset {cell}. {where}
    first: >-
      In the {frame} of {owner}, {name} comes after the header and {position:word} display {position|entry|entries}, at
      offset {at}.
    after: >-
      In the {frame} of {owner}, {name} comes after the header, {position:word} display {position|entry|entries}, and then
      {before}, at offset {at}.
    below: "{name} is a parameter, below the base at offset {at}."
    brief: The offset of the display entry, and then that of the variable.
  chain-reads:
    title: Reads with a static chain
    prompt: How many reads does one fetch of each take with {static_links}?
    step: "{user} (depth {n}) follows {links} {links|static_link|static_links} to the {name} of {owner} (depth {m})."
    brief: The reads for each use with {static_links}, in the order of the paper.
  display-reads:
    title: Reads with a display
    prompt: How many reads does one fetch of each take with the display?
    step: "{user} reads {entry} to find the {name} of {owner}."
    brief: The reads for each use with the display, in the order of the paper.
  total-reads:
    title: Reads in all
    prompt:
      program: >-
        Over the whole run of the program, how many reads do just these fetches take in all with {static_links}, and how
        many with the display?
      sketch: How many reads do these fetches take in all with {static_links}, and how many with the display?
    solution: >-
      A fetch is paid for each time that it is made. With {static_links} it takes a read for each level out. With the display
      it takes one for any non-local {frame}, however far out. Then the variable itself is read.
    chain: "{Static_links}"
    display: Display
    use: Fetch
    times: Times
    total: Total
    brief: The total with {static_links}, and then the total with the display.
  call-reads:
    title: Reads in a call
    prompt: >-
      Consider {calls}. For each, how many reads does it take to find the callee's {static_link}? How many does it take to
      update the display, at the call and the return together? Count only reads of {static_links} and of display entries.
      Copying an entry from one place to another takes one read, even if it is empty.
    by-chain: "{caller} calls {callee}: links"
    by-display: "{caller} calls {callee}: display"
    links: >-
      {caller} (depth {na}) calls {callee} (depth {nb}). It reads {d} {d|static_link|static_links} to reach the {frame} of
      the routine that encloses {callee}.
    global: "With the display, the call reads the old entry and the return reads the saved one: 2 reads."
    copied: With the display, the call reads the {copied} {copied|entry|entries} that it copies, and the return reads none.
    brief: For each call in turn, the reads with {static_links} and then with the display.
  fetched-variable:
    title: The variable behind a count of reads
    prompt: >-
      A new statement in the body of {routine} fetches one integer variable{parameters| or parameter|} (not an array
      element). That takes {reads} reads with {static_links}. Which could it be? List them all, separated by commas.
    solution: >-
      One read is for the value, which leaves {links} to find it. Only names that {routine} can see count, and an inner
      declaration hides an outer one.
    step: "{name} belongs to {owner}, {links} links away."
    reference: "{name} belongs to {owner}, {links} {links|link|links} away, and its cell is read for the argument's address."
    brief: Every name that fits, in any order.

mistakes:
  indexed-by-call-depth:
    title: Indexing the display by call depth
    feedback: >-
      You numbered the entries by position on the stack. They go by depth of nesting: while {routine} runs in {frame}
      {number}, {label} is for {target}, at depth {level}, and points at {frame} {right}.
    hint: The index of an entry is a depth in the program's text, not a number of calls.
  oldest-frame:
    title: Pointing an entry at a routine's oldest frame
    feedback: >-
      You took the oldest {frame} of {target}. It is running more than once, and {frame} {number} belongs to a later run,
      so {label} points at {frame} {right}, not {frame} {wrong}.
    hint: A routine has two {frames} here. What does its second call do to the entry for its depth?
  not-rebuilt:
    title: Not rebuilding the display for a passed routine
    feedback: >-
      You left {label} at {frame} {wrong}, the newest of that depth. A passed routine runs in the environment that was
      passed with it, so for {routine} that entry must point at {target}, in {frame} {right}.
    hint: One routine is called through a parameter. Which routines enclose it?
  not-restored:
    title: Not restoring the entry on return
    call-reads: You counted the call only. The return reads the saved entry to put it back, which makes 2 reads.
    feedback: >-
      You left {label} at {frame} {wrong}, which is gone by then. Each return puts back the entry that its call saved, so
      it points at {frame} {right} again.
    hint: What does a return do with the entry saved in its {frame}?
  caller-saved:
    title: Saving the caller's frame as the old entry
    feedback: >-
      Those are the callers, as in {dynamic_links}. {Frame} {number} has depth {depth}, so it saves the old {last}, which
      pointed at {frame} {right}.
    hint: A call saves the entry that it is about to overwrite.
  static-link-saved:
    title: Saving the enclosing frame as the old entry
    feedback: >-
      Those are the enclosing {frames}, as in {static_links}. {Frame} {number} saves the old entry for its own depth,
      {last}, which pointed at {frame} {right}.
    hint: A saved entry points at {a_frame} of the same depth as the one that holds it.
  whole-display-copied:
    title: Copying the caller's whole display
    feedback: >-
      You copied the caller's whole display. {callee} needs only the entries for the routines that enclose
      it, which is {copied}.
    hint: Does the callee need entries for its own depth, or for greater ones, from its caller?
  own-entry-copied:
    title: Counting a frame's own entry as copied
    feedback: >-
      You counted all the entries of the new display. The last points at the new {frame} and is not copied, so {call}
      copies {copied}.
    hint: Which entry of the new display can no older display supply?
  indexed-by-distance:
    title: Indexing the display by the difference in depth
    feedback: >-
      You chose the entry by how many levels out {name} is. A display goes by the depth of the declaration, so {user}
      reads {entry}, at offset {cell}.
    hint: The index is the depth of the routine that declares the variable.
  display-not-counted:
    title: Leaving the display out of an offset
    feedback: >-
      You left out the display. The {frame} of {owner} has {position:word} {position|entry|entries} after its header, so
      {name} is at offset {at}.
    hint: What lies between the header and the variables?
  variable-not-counted:
    title: Not counting the read of the variable itself
    fetched-variable: You took all {reads} reads for links. One of them is for the value itself.
    total-reads: You counted only the reads that find each variable. Every fetch also reads the value itself.
    feedback: You counted only the reads that find the variable. Reading the value of {use} makes it {right}.
    hint: Once the variable has been found, what is still to be read?
  local-through-display:
    title: Reaching a local through the display
    total-reads: You read a display entry for a routine's own variables too. They are reached from the register.
    feedback: "{use} belongs to {user} itself. It is reached from the register, with no display entry."
    hint: Does a routine need the display for its own variables?
  each-line-once:
    title: Counting a repeated line only once
    feedback: You counted each fetch once. But {use} is fetched {times} times.
    hint: How often is each fetch made?
  plus-one-forgotten:
    title: Following one link too few in a call
    feedback: >-
      You followed one link too few. {caller} must reach the routine that encloses {callee}, which is
      {d} {d|link|links} away.
    hint: The callee's link leads to the routine that encloses it. What is that routine's depth?
  reference-not-followed:
    title: Stopping at a reference parameter's own cell
    fetched-variable: You counted a parameter passed {by_reference} like any other. Its cell holds an address, which takes one more read.
    total-reads: You stopped at the cell of the parameter passed {by_reference}. It holds an address, so the value takes one more read.
    feedback: "{name} is passed {by_reference}. Its cell holds an address, so the value takes one more read, {right} in all."
    hint: What does the cell of a parameter passed {by_reference} hold?
