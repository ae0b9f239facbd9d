### The names of steps.

technique =
    { $technique ->
        [mistake] Mistake
        [full_house] Full house
        [hidden_single] Hidden single
        [direct_pointing] Direct pointing
        [direct_claiming] Direct claiming
        [direct_hidden_pair] Direct hidden pair
        [naked_single] Naked single
        [direct_hidden_triple] Direct hidden triple
        [pointing] Pointing
        [claiming] Claiming
        [naked_pair] Naked pair
        [x_wing] X-wing
        [hidden_pair] Hidden pair
        [naked_triple] Naked triple
        [swordfish] Swordfish
        [hidden_triple] Hidden triple
        [skyscraper] Skyscraper
        [two_string_kite] Two-string kite
        [turbot_fish] Turbot fish
        [finned_x_wing] Finned X-wing
        [empty_rectangle] Empty rectangle
        [xy_wing] XY-wing
        [xyz_wing] XYZ-wing
        [unique_rectangle] Unique rectangle
        [unique_loop] Unique loop
        [naked_quad] Naked quad
        [jellyfish] Jellyfish
        [hidden_quad] Hidden quad
        [wxyz_wing] WXYZ-wing
        [bivalue_universal_grave] Bivalue universal grave
        [vwxyz_wing] VWXYZ-wing
        [aligned_pair_exclusion] Aligned pair exclusion
        [uvwxyz_wing] UVWXYZ-wing
        [x_chain] X-chain
        [x_cycle] X-cycle
        [remote_pair] Remote pair
        [w_wing] W-wing
        [xy_chain] XY-chain
        [xy_cycle] XY-cycle
        [alternating_chain] Alternating inference chain
        [continuous_loop] Continuous loop
        [aligned_triple_exclusion] Aligned triple exclusion
        [nishio] Nishio
        [cell_forcing_chain] Cell forcing chain
        [house_forcing_chain] House forcing chain
        [dynamic_forcing_chain] Dynamic forcing chain
        [common_peers] Common peers
        [last_cell] Last cell
        [partners] Partners
        [least_and_most] Least and most
        [highs_and_lows] Highs and lows
        [combinations] Combinations
        [sum_range] Range of a sum
        [exact_sum] Exact sum
        [required_digit] Required digit
        [innies_and_outies] Innies and outies
        [leftovers] Leftovers
        [crusts] Sandwich crusts
        [clue_cases] Ways to meet a clue
        [finned_swordfish] Finned swordfish
        [finned_jellyfish] Finned jellyfish
        [simple_colouring] Simple colouring
        [hidden_rectangle] Hidden rectangle
        [avoidable_rectangle] Avoidable rectangle
        [sue_de_coq] Sue de Coq
        [als_xz] ALS-XZ
        [als_xy_wing] ALS-XY-wing
       *[search] Search
    }
typed-technique = { technique }, type { $number }
grouped-technique =
    { $technique ->
        [turbot_fish] Grouped turbot fish
        [two_string_kite] Grouped two-string kite
       *[other] Grouped { technique }
    }
