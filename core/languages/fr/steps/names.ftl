technique =
    { $technique ->
        [mistake] Erreur
        [full_house] Dernière case
        [hidden_single] Singleton caché
        [direct_pointing] Pointage direct
        [direct_claiming] Réduction ligne-bloc directe
        [direct_hidden_pair] Paire cachée directe
        [naked_single] Singleton nu
        [direct_hidden_triple] Triplet caché direct
        [pointing] Pointage
        [claiming] Réduction ligne-bloc
        [naked_pair] Paire nue
        [x_wing] X-Wing
        [hidden_pair] Paire cachée
        [naked_triple] Triplet nu
        [swordfish] Swordfish
        [hidden_triple] Triplet caché
        [skyscraper] Gratte-ciel
        [two_string_kite] Cerf-volant
        [turbot_fish] Turbot Fish
        [finned_x_wing] X-Wing à nageoire
        [empty_rectangle] Rectangle vide
        [xy_wing] XY-Wing
        [xyz_wing] XYZ-Wing
        [unique_rectangle] Rectangle unique
        [unique_loop] Boucle unique
        [naked_quad] Quadruplet nu
        [jellyfish] Jellyfish
        [hidden_quad] Quadruplet caché
        [wxyz_wing] WXYZ-Wing
        [bivalue_universal_grave] Tombe bivaleur (BUG)
        [vwxyz_wing] VWXYZ-Wing
        [aligned_pair_exclusion] Exclusion de paire alignée
        [uvwxyz_wing] UVWXYZ-Wing
        [x_chain] Chaîne X
        [x_cycle] Cycle X
        [remote_pair] Paire distante
        [w_wing] W-Wing
        [xy_chain] Chaîne XY
        [xy_cycle] Cycle XY
        [alternating_chain] Chaîne d’inférences alternées
        [continuous_loop] Boucle continue
        [aligned_triple_exclusion] Exclusion de triplet aligné
        [nishio] Nishio
        [cell_forcing_chain] Chaîne forcée par case
        [house_forcing_chain] Chaîne forcée par zone
        [dynamic_forcing_chain] Chaîne forcée dynamique
        [common_peers] Voisines communes
        [last_cell] Case restante
        [partners] Partenaires
        [least_and_most] Minimum et maximum
        [highs_and_lows] Grands et petits
        [combinations] Combinaisons
        [sum_range] Bornes d’une somme
        [exact_sum] Somme exacte
        [required_digit] Chiffre obligatoire
        [innies_and_outies] Cases intérieures et extérieures
        [leftovers] Loi des restes
        [crusts] Tranches du sandwich
        [clue_cases] Cas d’une contrainte
        [finned_swordfish] Swordfish à nageoire
        [finned_jellyfish] Jellyfish à nageoire
        [simple_colouring] Coloriage simple
        [hidden_rectangle] Rectangle caché
        [avoidable_rectangle] Rectangle évitable
        [sue_de_coq] Sue de Coq
        [als_xz] ALS-XZ
        [als_xy_wing] ALS-XY-Wing
       *[search] Recherche
    }
typed-technique = { technique }, type { $number }
grouped-technique =
    { $technique ->
        [turbot_fish] Turbot Fish groupé
        [two_string_kite] Cerf-volant groupé
        [skyscraper] Gratte-ciel groupé
        [x_chain] Chaîne X groupée
        [x_cycle] Cycle X groupé
       *[other] { technique } avec groupes
    }
