What changed: {de: Was sich geändert hat, fr: Ce qui a changé, es: Qué ha cambiado, pt: O que mudou, ru: Что изменилось, it: Cosa è cambiato}
"What changed in {}": {de: "Neu in {}", fr: "Ce qui change en {}", es: "Qué cambia en {}", pt: "O que mudou na {}", ru: "Что изменилось в {}", it: "Cosa cambia nella {}"}
"Changes since version {}.": {de: "Änderungen seit Version {}.", fr: "Changements depuis la version {}.", es: "Cambios desde la versión {}.", pt: "Mudanças desde a versão {}.", ru: "Изменения после версии {}.", it: "Modifiche dalla versione {}."}
"No rule has changed since version {}.": {de: "Seit Version {} hat sich keine Regel geändert.", fr: "Aucune règle n’a changé depuis la version {}.", es: "Ninguna regla ha cambiado desde la versión {}.", pt: "Nenhuma regra mudou desde a versão {}.", ru: "После версии {} правила не менялись.", it: "Nessuna regola è cambiata dalla versione {}."}
"Sections, rules or rows removed: {}.": {de: "Entfernte Abschnitte, Regeln oder Zeilen: {}.", fr: "Sections, règles ou lignes retirées : {}.", es: "Secciones, reglas o filas eliminadas: {}.", pt: "Seções, regras ou linhas removidas: {}.", ru: "Удалено разделов, правил или строк: {}.", it: "Sezioni, regole o righe rimosse: {}."}
Changed numbers: {de: Geänderte Zahlen, fr: Valeurs modifiées, es: Cifras modificadas, pt: Números alterados, ru: Изменённые числа, it: Numeri modificati}
Changed rules: {de: Geänderte Regeln, fr: Règles modifiées, es: Reglas modificadas, pt: Regras alteradas, ru: Изменённые правила, it: Regole modificate}
New: {de: Neu, fr: Nouveautés, es: Novedades, pt: Novidades, ru: Новое, it: Novità}
Removed: {de: Entfernt, fr: Retraits, es: Eliminado, pt: Removido, ru: Удалено, it: Rimosso}
Renamed or moved: {de: Umbenannt oder verschoben, fr: Renommé ou déplacé, es: Renombrado o movido, pt: Renomeado ou movido, ru: Переименовано или перенесено, it: Rinominato o spostato}
Small rewordings: {de: Kleine Umformulierungen, fr: Petites reformulations, es: Pequeños retoques, pt: Pequenos ajustes de texto, ru: Мелкие правки, it: Piccoli ritocchi}
The new rules in full: {de: Die neuen Regeln im Wortlaut, fr: Les nouvelles règles en entier, es: Las reglas nuevas completas, pt: As novas regras na íntegra, ru: Новые правила целиком, it: Le nuove regole per intero}
"was called “{}”": {de: "hieß „{}“", fr: "s’appelait « {} »", es: "se llamaba «{}»", pt: "chamava-se “{}”", ru: "раньше «{}»", it: "si chiamava «{}»"}
"moved from {}": {de: "verschoben aus {}", fr: "déplacé depuis {}", es: "movido desde {}", pt: "movido de {}", ru: "перенесено из раздела {}", it: "spostato da {}"}
moved: {de: verschoben, fr: déplacé, es: movido, pt: movido, ru: перенесено, it: spostato}
column: {de: Spalte, fr: colonne, es: columna, pt: coluna, ru: столбец, it: colonna}
a table: {de: Tabelle, fr: table, es: tabla, pt: tabela, ru: таблица, it: tabella}
a creature: {de: Kreatur, fr: créature, es: criatura, pt: criatura, ru: существо, it: creatura}
a recipe: {de: Rezept, fr: recette, es: receta, pt: receita, ru: рецепт, it: ricetta}
