GM: {de: SL, fr: MJ, es: DJ, pt: Mestre, ru: Мастер, it: GM}
GM only: {de: Nur für die SL, fr: Réservé au MJ, es: Solo para el DJ, pt: Só para o Mestre, ru: Только для мастера, it: Solo per il GM}
Ask the GM: {de: Frag die SL, fr: Demandez au MJ, es: Pregunta al DJ, pt: Pergunte ao Mestre, ru: Спросите мастера, it: Chiedi al GM}
Odds: {de: Chance, fr: Chances, es: Prob., pt: Chance, ru: Шанс, it: Prob.}
Picture: {de: Bild, fr: Image, es: Imagen, pt: Imagem, ru: Рисунок, it: Immagine}
Unplaced tables and creatures: {de: Weitere Tabellen und Kreaturen, fr: Autres tables et créatures, es: Otras tablas y criaturas, pt: Outras tabelas e criaturas, ru: Прочие таблицы и существа, it: Altre tabelle e creature}
Tables: {de: Tabellen, fr: Tables, es: Tablas, pt: Tabelas, ru: Таблицы, it: Tabelle}
