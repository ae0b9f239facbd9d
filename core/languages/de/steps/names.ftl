technique =
    { $technique ->
        [mistake] Fehler
        [full_house] Full House
        [hidden_single] Versteckter Einer
        [direct_pointing] Direktes Pointing
        [direct_claiming] Direktes Claiming
        [direct_hidden_pair] Direktes Verstecktes Paar
        [naked_single] Nackter Einer
        [direct_hidden_triple] Direkter Versteckter Dreier
        [pointing] Pointing
        [claiming] Claiming
        [naked_pair] Nacktes Paar
        [x_wing] X-Wing
        [hidden_pair] Verstecktes Paar
        [naked_triple] Nackter Dreier
        [swordfish] Swordfish
        [hidden_triple] Versteckter Dreier
        [skyscraper] Skyscraper
        [two_string_kite] 2-String Kite
        [turbot_fish] Turbot Fish
        [finned_x_wing] Finned X-Wing
        [empty_rectangle] Empty Rectangle
        [xy_wing] XY-Wing
        [xyz_wing] XYZ-Wing
        [unique_rectangle] Unique Rectangle
        [unique_loop] Unique Loop
        [naked_quad] Nackter Vierer
        [jellyfish] Jellyfish
        [hidden_quad] Versteckter Vierer
        [wxyz_wing] WXYZ-Wing
        [bivalue_universal_grave] Bivalue Universal Grave
        [vwxyz_wing] VWXYZ-Wing
        [aligned_pair_exclusion] Aligned Pair Exclusion
        [uvwxyz_wing] UVWXYZ-Wing
        [x_chain] X-Chain
        [x_cycle] X-Cycle
        [remote_pair] Remote Pair
        [w_wing] W-Wing
        [xy_chain] XY-Chain
        [xy_cycle] XY-Cycle
        [alternating_chain] Alternating Inference Chain
        [continuous_loop] Continuous Loop
        [aligned_triple_exclusion] Aligned Triple Exclusion
        [nishio] Nishio
        [cell_forcing_chain] Cell Forcing Chain
        [house_forcing_chain] House Forcing Chain
        [dynamic_forcing_chain] Dynamic Forcing Chain
        [common_peers] Gemeinsame Sicht
        [last_cell] Letztes Feld
        [partners] Partner
        [least_and_most] Mindestens und höchstens
        [highs_and_lows] Hoch und niedrig
        [combinations] Kombinationen
        [sum_range] Grenzen einer Summe
        [exact_sum] Genaue Summe
        [required_digit] Pflichtziffer
        [innies_and_outies] Innies und Outies
        [leftovers] Überhänge
        [crusts] Sandwich-Scheiben
        [clue_cases] Fälle eines Hinweises
        [finned_swordfish] Finned Swordfish
        [finned_jellyfish] Finned Jellyfish
        [simple_colouring] Simple Coloring
        [hidden_rectangle] Hidden Rectangle
        [avoidable_rectangle] Avoidable Rectangle
        [sue_de_coq] Sue de Coq
        [als_xz] ALS-XZ
        [als_xy_wing] ALS-XY-Wing
       *[search] Suche
    }
typed-technique = { technique }, Typ { $number }
grouped-technique =
    { $technique ->
        [turbot_fish] Grouped Turbot Fish
        [two_string_kite] Grouped 2-String Kite
       *[other] Grouped { technique }
    }
