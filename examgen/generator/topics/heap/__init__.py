"""The heap: where first, best and worst fit put each request, and the free list that they leave."""
