title: Garbage collection
about: Reference counts, mark and sweep, compaction, copying and generations
kinds:
  reference-count:
    title: Reference counting
    easy: The counts that a program builds up, and a cascade of freeing
    medium: A cycle that leaks, and the line that makes it
    hard: A variable that steps off an object as that object is freed
    short: The counts, and what is freed when a cycle is let go
  mark-sweep:
    title: Mark and sweep
    easy: What is marked, and the free list
    medium: The order of marking, and a pointer to infer from the bytes that it keeps alive
    short: The order of marking, and the sizes of the free blocks
  compact:
    title: Mark and compact
    easy: New addresses, and where the free space starts
    medium: Roots and fields that must be updated
    short: Three new addresses and three updated pointers
  copying:
    title: Cheney's copying collector
    easy: The order of copying, and forwarding addresses
    medium: Where scan and free stand part of the way through
    hard: What scanned and unscanned copies hold at that moment
    short: The order of copying, and scan and free on the way
  generational:
    title: Generational collection
    easy: The remembered set, and the survivors of a minor collection
    medium: Assignments before the collection, and garbage that an old object keeps alive
    hard: Promotion, and the remembered set that it leaves
    short: Three assignments, the remembered set and the survivors
rules:
  counting: >-
    An object's reference count is the number of variables and fields that point at it. An object is freed when an
    assignment leaves its count at 0, and its fields then stop counting.
  marking: >-
    Marking is depth first. It marks an object on first reaching it, and takes roots and fields in the order given.
  sweeping: The sweep merges free blocks that touch, and lists them in address order.
  sliding: Compaction closes the gaps between the live objects, and keeps their order in memory.
  cheney: >-
    Cheney's collector copies objects one after another into to-space. It scans the copies, oldest first: it copies
    what their fields point at, unless that has been copied already, and updates those fields.
  cheney-order: Scanning starts once the roots are dealt with. Roots and fields are taken in the order given.
  minor: A minor collection frees only young objects, and assumes that every old object is live.
  remembering: The remembered set holds exactly the old objects that point directly at a young one.
rule-titles:
  counting: Reference counts
  marking: Marking
  sweeping: Sweeping
  sliding: Compaction
  cheney: Copying
  minor: Minor collections
  remembering: The remembered set
heap:
  built: >-
    This program runs with reference counting and no other collector. Each object has the pointer fields `left` and
    `right`, and the variables are {variables}. All start as null. The comments name the objects.
  drawn: "The heap holds these objects. {count|The only root is|The roots are} {roots}."
  stores: "The program runs these assignments:"
  program: >-
    Stop this program just before line {line} runs for the {hit:ordinal} time. Its objects are named in the order of their
    allocation, and their fields come in the order of declaration. A pointer that was never set is null. The roots that
    point into the heap, from the oldest frame up, are {roots}.
runs:
  mark-sweep: A mark-and-sweep collector now runs. The objects fill the whole heap.
  compact: A mark-and-compact collector now runs, and moves the live objects to the start of the heap, at {start}.
  copying: Cheney's copying collector now runs. To-space starts at address {to_space}.
  generational: A minor collection now runs.
at-the-end: "This is what remains on the heap:"
at-the-collection: "This is the heap when the collection starts:"
pointing: "`{name}` → {target}"
route: "{name} (as `{path}`)"
"null": "null"
nothing: none
table: {object: Object, pointers: Pointers, address: Address, size: Size in bytes, line: Allocated on line}
figure:
  legend: "Each object shows its name and then the {count|target|targets} of {fields}. A slash is null, and a dashed arrow is a root."
  garbage: "Garbage: {names}."
  leaked: "Leaked objects: {names}."
  old: "{names} {count|is|are} old, and the other objects are young."

parts:
  counts:
    title: Reference counts
    prompt: What is the reference count of each object just after line {line}?
    prompt.before: What is the reference count of each object before the assignments? Write 0 for one that has been freed.
    prompt.now: Memory is managed by reference counting alone. What is each object's count? Write 0 for one that has been freed.
    brief: The count of each object, in order.
    solution: Every pointer to an object counts once, whether it is in a variable or in a field.
    holders: Pointed at by
    count: Count
  freed:
    title: What reference counting frees
    prompt: Which objects have been freed once the last line has run?
    brief: The objects that have been freed.
    solution: An assignment adds 1 to the count of the new target, and then takes 1 from that of the old one.
    already: "Freed before that: {names}."
    line: "Line {line}, `{statement}`:"
    rises: "{name} rises to {count}."
    falls: "{name} falls to {count}."
    freed: "{name} falls to 0 and is freed."
    freed-with-fields: "{name} falls to 0 and is freed, so its own pointers stop counting."
    unchanged: No count changes.
  leaked:
    title: What reference counting leaks
    prompt: Once the last line has run, which objects can no longer be reached, and yet have not been freed?
    prompt.now: Which objects can no longer be reached, and yet have not been freed by reference counting?
    brief: The objects that have leaked.
    reached: The program can still reach {routes}.
    held: "{name} is out of reach, but is still held by {holders}."
    cycle: A cycle keeps these counts above 0 for ever.
    no-cycle: Every other object has been freed, so nothing leaks.
  mending-line:
    title: The line that makes the leak
    prompt: >-
      One line can be deleted so that every leaked object is still created, but is freed by the end. Which line?
    brief: The number of the line.
    solution: >-
      Without line {line}, `{statement}`, the cycle is never closed. Its objects then fall to 0 one after another, once
      the pointers from outside are gone.
  marked:
    title: What is marked
    prompt: Which objects are marked?
    brief: The marked objects.
    solution: >-
      Marking follows pointers forwards from the roots, and reaches {routes}. An object that only garbage points at is
      garbage too.
  mark-order:
    title: The order of marking
    prompt: List the objects that are marked, in the order in which they are marked.
    brief: The marked objects, in the order of marking.
    solution: Marking finishes all that one pointer leads to before it turns to the next pointer.
    marks: "{pointer} leads to {target}, which is marked now."
    again: "{pointer} leads to {target}, which is marked already."
  free-starts:
    title: Where the free blocks start
    prompt: After the sweep, at what address does each free block start?
    brief: The start of each free block, lowest first.
    solution: No root leads to {garbage}, so the sweep frees that room.
    block: "{names} {count|leaves a|touch, and so make one} block at {start}."
  free-sizes:
    title: The sizes of the free blocks
    prompt: After the sweep, how large is each free block? List the sizes in bytes, in address order.
    brief: The size of each free block, in address order.
    solution: The unmarked objects ({garbage}) become free, and neighbours merge.
    block: "{names} {count|leaves|merge into} a block of {size} bytes."
  cut-pointer:
    title: Inferring a pointer from what it keeps alive
    prompt: >-
      Setting one field to null before the collection would free {more} more bytes. Which object does that field point at?
    brief: The object that the field points at.
    solution: >-
      Every path from a root to {lost} goes through `{pointer}`, and these objects take {sum} bytes. No other field keeps
      just that much alive. It points at {target}.
  new-addresses:
    title: Addresses after compaction
    prompt: What is the address of each of these objects after the collection?
    brief: The new address of each object that is named.
    solution: >-
      The objects that no root leads to are dropped: {garbage}. The others keep their order. The first goes to {start},
      and each further one starts where the one before it ends.
    new: New address
  new-pointers:
    title: Pointers after compaction
    prompt: What address does each of these pointers hold after the collection?
    brief: The address in each pointer that is named.
    solution: A pointer must lead to the same object as before, so it gets that object's new address.
    moves: "`{pointer}` points at {target}, which moves from {old} to {new}."
  heap-end:
    title: Where the free space starts
    prompt: At what address will the next new object be allocated?
    brief: The address of the next new object.
    solution: All the free space is in one piece, after the last live object, {last}. It starts at {address} + {size} = {end}.
  copy-order:
    title: The order of copying
    prompt: List the objects that are copied, in the order in which they are copied.
    brief: The copied objects, in the order of copying.
    solution: >-
      The copies that wait to be scanned form a queue, so the copying is breadth first. An object that has been copied
      holds a forwarding address, and is not copied again.
    roots: The roots
    scanned: Scanned
    targets: Points at
    copied: Newly copied
  scan-free:
    title: scan and free
    prompt: >-
      `scan` is the address of the next copy to be scanned, and `free` is where the next copy will go. What are they
      when exactly {scanned:word} {scanned|copy has|copies have} been scanned?
    brief: The addresses in scan and free.
    scan: "`scan` has passed {names}, so it is {sum}."
    free: By then the collector has copied {names}, so `free` is {sum}.
  midway-pointers:
    title: Pointers in the middle of copying
    prompt: >-
      When exactly {scanned:word} {scanned|copy has|copies have} been scanned, what address does each of these fields
      hold in the to-space copy of its object?
    brief: The address in each field that is named.
    solution: An object is copied just as it is. Its fields change only when the copy is scanned.
    scanned: The copy of {holder} has been scanned, so `{pointer}` holds the address of the copy of {target}, {address}.
    waiting: The copy of {holder} has not been scanned yet, so `{pointer}` still holds the old address of {target}, {address}.
  forwarding:
    title: Forwarding addresses
    prompt: Each original is left holding the address of its copy. What is this forwarding address for each of these objects?
    brief: The forwarding address of each object that is named.
    solution: >-
      The copies lie one after another from {to_space}, in the order in which they were made.
    address: Address of the copy
  remembered:
    title: The remembered set
    prompt: Which objects are in the remembered set when the collection starts?
    brief: The objects in the remembered set.
    solution: >-
      The set has the old objects that hold a pointer to a young one. When the collection starts, those pointers are:
      {crossing}.
  survivors:
    title: The survivors of a minor collection
    prompt: Which young objects survive the minor collection?
    brief: The young objects that survive.
    solution: The collection starts from the roots and from the pointers in old objects, and traces only young objects.
    by-root: "{name} survives, since the root {pointer} points at it."
    by-old: "{name} survives, since the old object {holder} points at it."
    by-young: "{name} survives, since the survivor {holder} points at it."
    freed: No root, old object or survivor points at {names}, so {count|it is|they are} freed.
  floating:
    title: Garbage that survives a minor collection
    prompt: Which young objects survive the minor collection, but would be freed by a collection of the whole heap?
    brief: The young objects that only a full collection would free.
    solution.some: >-
      In the old generation, no root leads to {dead}. A minor collection does not find that out, and so it keeps
      {floating}, which only garbage leads to.
    solution.none: Some root leads to every survivor, so there are none.
  next-remembered:
    title: The remembered set after promotion
    prompt: >-
      {count|If|Any of} {aged} {count|survives this collection, it|that survives this collection} is promoted to the old
      generation. The other survivors stay young. Which objects must be in the remembered set afterwards?
    brief: The objects in the remembered set afterwards.
    solution: >-
      Promoted: {promoted}. Still young: {still}. A promoted object is old like any other, so the pointers from old to
      young are now: {crossing}.

mistakes:
  no-cascade:
    title: Not following up a freed object's pointers
    feedback: >-
      You freed an object and stopped there. Its own pointers go with it, so the counts of their targets fall too, and
      may reach 0 in turn.
    hint: What becomes of the pointers inside an object that is freed?
  cycle-freed:
    title: Freeing a cycle by reference counting
    feedback: >-
      You freed everything that is out of reach. Reference counting sees only counts, and objects on a cycle keep one
      another's counts above 0.
    hint: Does the count of every unreachable object really fall to 0?
  old-target-kept:
    title: Not decrementing the old target
    feedback: You left the old target's count as it was. An assignment removes a pointer to the old target, so that count falls by 1.
    counts: You still counted a pointer that has been overwritten. {label} has {right}, from {holders}.
    hint: What did the pointer hold before the assignment?
  decrement-first:
    title: Decrementing before incrementing
    feedback: >-
      You freed the object that a variable was being set to. The new target's count rises before the old one's falls, so
      the new target outlives the object that led to it.
    hint: Can an object be freed if a variable points at it when the assignment is over?
  variables-not-counted:
    title: Counting only the pointers in fields
    feedback: You counted only the pointers in fields. Variables count too, so {label} has {right}, from {holders}.
    hint: Is it only other objects that can point at an object?
  one-level:
    title: Marking only the roots' children
    feedback: You stopped one step after the objects that the roots point at. Marking goes on until it finds nothing new.
    hint: What about the fields of the objects that you marked last?
  pointers-backwards:
    title: Following pointers backwards
    feedback: >-
      You kept objects because they point at live ones. Pointers are followed only forwards, and no root leads to
      {garbage}.
    hint: Does pointing at a live object make an object reachable?
  cycle-kept:
    title: Keeping an unreachable cycle
    feedback: >-
      You kept a cycle because each of its objects is pointed at. A tracing collector keeps only what a root leads to, and
      none leads to {garbage}.
    hint: For each object that you kept, can you find a path to it from a root?
  breadth-first:
    title: Marking breadth first
    feedback: >-
      You marked level by level. Depth-first marking finishes all that one pointer leads to before it turns to the next.
    hint: After marking an object, does the collector turn to that object's fields, or to the next pointer?
  no-merging:
    title: Not merging free neighbours
    feedback: You made a block of each dead object. Dead objects that lie side by side make one block.
    hint: Do any of the freed objects touch?
  marking-order:
    title: Sliding in the order of marking
    feedback: You laid the objects out in the order of marking. Sliding keeps the order that they had in memory.
    hint: Can one object overtake another as they slide?
  pointers-not-updated:
    title: Not updating pointers
    feedback: You left the old addresses in the pointers. {truth}
    hint: What lies at the old address once the objects have moved?
  only-roots-updated:
    title: Updating only the roots
    feedback: You updated the roots, but not the fields. {truth}
    hint: Is it only the roots that point at objects which have moved?
  depth-first:
    title: Copying depth first
    feedback: >-
      You followed each object's fields as soon as you had copied it. In Cheney's collector a copy waits until all the
      earlier copies have been scanned.
    hint: Which copy is scanned next, the newest or the oldest that is waiting?
  copied-twice:
    title: Copying a shared object twice
    feedback: >-
      You copied an object again when a second pointer led to it. The first copying leaves a forwarding address, and the
      second pointer is just set to that.
    hint: What does the collector find in an object that it has copied before?
  scan-behind:
    title: Leaving scan on the copy just scanned
    feedback: You left `scan` on the last copy that was scanned, but it moves on past it. {truth}
    hint: Does `scan` point at a copy that has been scanned, or at one that is waiting?
  updated-early:
    title: Updating a copy's fields before it is scanned
    feedback: You gave the address that the field will have in the end. {truth}
    hint: When are the fields of a copy changed?
  old-to-young-ignored:
    title: Ignoring pointers from old objects to young ones
    feedback: >-
      You traced only from the roots. A minor collection also starts from the pointers that old objects hold to young
      ones.
    hint: Apart from the roots, what may point into the young generation?
  dead-old-ignored:
    title: Leaving out an old object that is unreachable
    feedback: >-
      You left out the pointers of an old object that no root leads to. A minor collection cannot know that it is
      garbage, so they still count.
    hint: Does a minor collection find out which old objects are reachable?
  targets-remembered:
    title: Remembering the young targets
    feedback: You listed the young objects that are pointed at. The set holds the old objects that point at them.
    hint: At which end of a pointer is the object that is remembered?
  not-traced-on:
    title: Not tracing on from the survivors
    feedback: >-
      You kept only what the roots and the old objects point at directly. A young object that a survivor points at
      survives too.
    hint: What about the fields of the young objects that you kept?
  promoted-forgotten:
    title: Not remembering a promoted object
    feedback: >-
      You looked only at the objects that were old before. A promoted object that points at a young one must be
      remembered too, although no assignment has touched it.
    hint: What do the promoted objects point at?
