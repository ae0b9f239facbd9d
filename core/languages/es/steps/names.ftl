technique =
    { $technique ->
        [mistake] Error
        [full_house] Última casilla libre
        [hidden_single] Único oculto
        [direct_pointing] Apuntadores directos
        [direct_claiming] Reducción línea-caja directa
        [direct_hidden_pair] Par oculto directo
        [naked_single] Único desnudo
        [direct_hidden_triple] Trío oculto directo
        [pointing] Apuntadores
        [claiming] Reducción línea-caja
        [naked_pair] Par desnudo
        [x_wing] X-Wing
        [hidden_pair] Par oculto
        [naked_triple] Trío desnudo
        [swordfish] Swordfish
        [hidden_triple] Trío oculto
        [skyscraper] Rascacielos
        [two_string_kite] Cometa de dos cuerdas
        [turbot_fish] Turbot Fish
        [finned_x_wing] X-Wing con aleta
        [empty_rectangle] Rectángulo vacío
        [xy_wing] XY-Wing
        [xyz_wing] XYZ-Wing
        [unique_rectangle] Rectángulo único
        [unique_loop] Bucle único
        [naked_quad] Cuarteto desnudo
        [jellyfish] Jellyfish
        [hidden_quad] Cuarteto oculto
        [wxyz_wing] WXYZ-Wing
        [bivalue_universal_grave] Tumba bivalor universal
        [vwxyz_wing] VWXYZ-Wing
        [aligned_pair_exclusion] Exclusión de par alineado
        [uvwxyz_wing] UVWXYZ-Wing
        [x_chain] Cadena X
        [x_cycle] Ciclo X
        [remote_pair] Par remoto
        [w_wing] W-Wing
        [xy_chain] Cadena XY
        [xy_cycle] Ciclo XY
        [alternating_chain] Cadena de inferencia alterna
        [continuous_loop] Bucle continuo
        [aligned_triple_exclusion] Exclusión de trío alineado
        [nishio] Nishio
        [cell_forcing_chain] Cadena forzada por casilla
        [house_forcing_chain] Cadena forzada por unidad
        [dynamic_forcing_chain] Cadena forzada dinámica
        [common_peers] Vecinas comunes
        [last_cell] Casilla restante
        [partners] Parejas
        [least_and_most] Mínimos y máximos
        [highs_and_lows] Altos y bajos
        [combinations] Combinaciones
        [sum_range] Rango de una suma
        [exact_sum] Suma exacta
        [required_digit] Número obligado
        [innies_and_outies] Interiores y exteriores
        [leftovers] Sobrantes
        [crusts] Panes del sándwich
        [clue_cases] Formas de cumplir una indicación
        [finned_swordfish] Swordfish con aleta
        [finned_jellyfish] Jellyfish con aleta
        [simple_colouring] Coloreado simple
        [hidden_rectangle] Rectángulo oculto
        [avoidable_rectangle] Rectángulo evitable
        [sue_de_coq] Sue de Coq
        [als_xz] ALS-XZ
        [als_xy_wing] ALS-XY-Wing
       *[search] Búsqueda
    }
typed-technique = { technique }, tipo { $number }
grouped-technique =
    { $technique ->
        [turbot_fish] Turbot Fish con grupos
        [two_string_kite] Cometa de dos cuerdas con grupos
       *[other] { technique } con grupos
    }
