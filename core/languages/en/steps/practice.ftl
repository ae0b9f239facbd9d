### Exercises: the task, and what is said of an answer.

# What follows "find" or "that is".
a-technique =
    { $technique ->
        [full_house] a full house
        [hidden_single] a hidden single
        [naked_single] a naked single
        [direct_pointing] a single that pointing uncovers
        [direct_claiming] a single that claiming uncovers
        [direct_hidden_pair] a single that a hidden pair uncovers
        [direct_hidden_triple] a single that a hidden triple uncovers
        [pointing] a pointing pair or triple
        [claiming] a claiming pair or triple
        [naked_pair] a naked pair
        [hidden_pair] a hidden pair
        [naked_triple] a naked triple
        [hidden_triple] a hidden triple
        [naked_quad] a naked quad
        [hidden_quad] a hidden quad
        [x_wing] an X-wing
        [swordfish] a swordfish
        [jellyfish] a jellyfish
        [finned_x_wing] a finned X-wing
        [finned_swordfish] a finned swordfish
        [finned_jellyfish] a finned jellyfish
        [skyscraper] a skyscraper
        [two_string_kite] a two-string kite
        [turbot_fish] a turbot fish
        [empty_rectangle] an empty rectangle
        [simple_colouring] a case of simple colouring
        [xy_wing] an XY-wing
        [xyz_wing] an XYZ-wing
        [w_wing] a W-wing
        [wxyz_wing] a WXYZ-wing
        [vwxyz_wing] a VWXYZ-wing
        [uvwxyz_wing] a UVWXYZ-wing
        [unique_rectangle] a unique rectangle
        [unique_loop] a unique loop
        [hidden_rectangle] a hidden rectangle
        [avoidable_rectangle] an avoidable rectangle
        [bivalue_universal_grave] a bivalue universal grave
        [remote_pair] a remote pair
        [x_chain] an X-chain
        [x_cycle] an X-cycle
        [xy_chain] an XY-chain
        [xy_cycle] an XY-cycle
        [sue_de_coq] a Sue de Coq
        [als_xz] an ALS-XZ
        [als_xy_wing] an ALS-XY-wing
        [aligned_pair_exclusion] an aligned pair exclusion
        [aligned_triple_exclusion] an aligned triple exclusion
        [continuous_loop] a continuous loop
       *[alternating_chain] an alternating inference chain
    }

# The least that a player has to select.
its-cells =
    { $technique ->
        [x_wing] its corners
        [unique_rectangle] its corners
        [hidden_rectangle] its corners
        [avoidable_rectangle] its corners
        [skyscraper] its tops and feet
        [two_string_kite] both strong links
        [turbot_fish] both strong links
        [empty_rectangle] its link and its box
        [xy_wing] its pivot and pincers
        [xyz_wing] its pivot and pincers
        [w_wing] its twin cells
       *[other] its cells
    }

task-place = Find { a-technique }, and enter its digit.
task-pattern = Find { a-technique }. Mark { its-cells }, or a candidate that it removes.
task-eliminate = Find { a-technique }, and mark a candidate that it removes.

## Right answers

right-pattern = That is { a-technique }.
right-digit = That is { a-technique }.
# Ends a step whose removals leave a single.
uncovered-digit = That leaves { $cell } one candidate, so it is { $digit }.
right-removal =
    { $count ->
        [0] That is all that it removes.
        [one] That can go, and so can one more candidate.
       *[other] That can go, and so can { $count } more candidates.
    }

## Misses. $wrong lists a few of the marked candidates.

miss-other-pattern = Well seen, but that is { a-technique }.
miss-other-way =
    { $places ->
        [yes] That digit is right, but it is { a-technique }.
       *[no] That can go, but by { a-technique }.
    }
miss-too-few =
    { $count ->
        [one] All of that belongs to the pattern. It has one more cell.
       *[other] All of that belongs to the pattern. It has { $count } more cells.
    }
miss-too-many = You have the whole pattern, but leave out { $cells }.
miss-some-cells =
    { $cells-count ->
        [one] Some of those cells belong to the pattern, but { $cells } does not.
       *[other] Some of those cells belong to the pattern, but { $cells } do not.
    }
miss-no-pattern = That is not { a-technique }.
miss-no-useful-pattern = That is not { a-technique } with something to remove.
miss-only-victims = Something does go from there. Mark the candidate that goes, or select the cells of the pattern itself.
miss-kept = { $cell } must be { $digit }, so that candidate stays. Mark one that goes.
miss-some-candidates = Some of that is right, but not { $wrong }.
miss-in-pattern =
    { $wrong-count ->
        [one] { $wrong } is part of the pattern, and stays.
       *[other] { $wrong } are part of the pattern, and stay.
    } Mark what the pattern rules out.
miss-digit = Something does go from { $cells }, but another digit.
miss-cell = The digit is right, but the pattern does not reach { $wrong }.
miss-no-removal = No such pattern removes { $wrong }.

## What is amiss with the marked cells

flaw-size = This pattern has { $size } cells.
flaw-filled =
    { $cells-count ->
        [one] { $cells } has its digit already.
       *[other] { $cells } have their digits already.
    }
flaw-no-digit = This pattern needs a candidate that all its cells have, and these have none in common.
flaw-no-house = This pattern lies within one row, column or box, and these cells do not.
flaw-no-crossing = This pattern has two or three cells, which share both a box and a row or column.
flaw-naked = These cells have { $digits } between them, and the pattern needs exactly { $size } digits.
flaw-hidden =
    The pattern needs { $size } digits with no other place in their house. But in { $house }, { $digits } can go
    elsewhere too.
flaw-fish = This pattern lies where { $size } rows cross { $size } columns, and these cells do not.
flaw-rectangle = This pattern has four corners, in two rows, two columns and just two boxes.
flaw-links = This pattern needs two strong links on one digit: each is the only two places for it in a house.
flaw-twins = This pattern needs two cells that have the same two candidates, and no others.
flaw-wing =
    This pattern needs a cell with { $width } candidates that sees both others. Those have two candidates each, and no
    two cells have the same.
flaw-other-places = In { $house }, { a-digit } could also go in { $cells }.
flaw-other-digits = { $cell } could also be { $digits }.
flaw-not-last = { $cell } is not the last empty cell of its row, its column or its box.
flaw-seen = { $cell } cannot be { $digit }: it shares a row, column or box with the { $digit } in { $holder }.
flaw-idle = That is { a-technique }, but it has nothing to remove. Find one that does.
