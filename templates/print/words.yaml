Contents: {de: Inhalt, fr: Sommaire, es: Contenido, pt: Sumário, ru: Содержание, it: Indice, ja: 目次, ko: 목차, th: สารบัญ}
Tables: {de: Tabellen, fr: Tables, es: Tablas, pt: Tabelas, ru: Таблицы, it: Tabelle, ja: 表一覧, ko: 표 목록, th: สารบัญตาราง}
Index: {de: Register, fr: Index, es: Índice alfabético, pt: Índice remissivo, ru: Указатель, it: Indice analitico, ja: 索引, ko: 찾아보기, th: ดัชนี}
p.: {de: S., fr: p., es: p., pt: p., ru: с., it: p.}
Version: {de: Version, fr: Version, es: Versión, pt: Versão, ru: Версия, it: Versione}
GM’s edition: {de: Ausgabe für die SL, fr: Édition du MJ, es: Edición del DJ, pt: Edição do Mestre, ru: Издание для мастера, it: Edizione del GM}
Quick reference: {de: Kurzübersicht, fr: Aide de jeu, es: Referencia rápida, pt: Referência rápida, ru: Памятка, it: Riferimento rapido}
Cover picture: {de: Titelbild, fr: Illustration de couverture, es: Ilustración de portada, pt: Ilustração da capa, ru: Рисунок на обложке, it: Illustrazione di copertina}
QR code: {de: QR-Code, fr: Code QR, es: Código QR, pt: Código QR, ru: QR-код, it: Codice QR}
Art: {de: Illustrationen, fr: Illustrations, es: Ilustraciones, pt: Ilustrações, ru: Иллюстрации, it: Illustrazioni}
