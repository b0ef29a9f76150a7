Again: {de: Nochmal, fr: Relancer, es: Otra vez, pt: De novo, ru: Ещё раз, it: Ancora}
Art: {de: Bilder, fr: Illustrations, es: Ilustraciones, pt: Ilustrações, ru: Рисунки, it: Illustrazioni}
Cannot be rolled: {de: Nicht würfelbar, fr: Tirage impossible, es: No se puede tirar, pt: Não é possível rolar, ru: Бросок невозможен, it: Tiro impossibile}
Close: {de: Schließen, fr: Fermer, es: Cerrar, pt: Fechar, ru: Закрыть, it: Chiudi}
Column: {de: Spalte, fr: Colonne, es: Columna, pt: Coluna, ru: Столбец, it: Colonna}
Contents: {de: Inhalt, fr: Sommaire, es: Índice, pt: Sumário, ru: Содержание, it: Indice}
Could not load. Check your connection and try again.:
  de: Laden fehlgeschlagen. Prüfe die Verbindung und versuche es erneut.
  fr: Chargement impossible. Vérifiez la connexion et réessayez.
  es: No se pudo cargar. Comprueba la conexión y vuelve a intentarlo.
  pt: Não foi possível carregar. Verifique a conexão e tente de novo.
  ru: Не удалось загрузить. Проверьте соединение и повторите.
  it: Caricamento non riuscito. Controlla la connessione e riprova.
Do not share this folder. The players have their own.:
  de: Gib diesen Ordner nicht weiter. Die Spielenden haben ihren eigenen.
  fr: Ne partagez pas ce dossier. Les joueurs ont le leur.
  es: No compartas esta carpeta. Los jugadores tienen la suya.
  pt: Não compartilhe esta pasta. Os jogadores têm a deles.
  ru: Не делитесь этой папкой. У игроков есть своя.
  it: Non condividere questa cartella. I giocatori hanno la loro.
Download the PDF: {de: PDF herunterladen, fr: Télécharger le PDF, es: Descargar el PDF, pt: Baixar o PDF, ru: Скачать PDF, it: Scarica il PDF}
Downloads: {de: Downloads, fr: Téléchargements, es: Descargas, pt: Downloads, ru: Файлы, it: Download}
Draw another: {de: Noch eins ziehen, fr: Nouveau tirage, es: Sacar otro, pt: Sortear outro, ru: Вытянуть ещё, it: Pesca ancora}
Earlier rolls: {de: Frühere Würfe, fr: Jets précédents, es: Tiradas anteriores, pt: Rolagens anteriores, ru: Прошлые броски, it: Tiri precedenti}
Filter: {de: Filtern, fr: Filtrer, es: Filtrar, pt: Filtrar, ru: Фильтр, it: Filtra}
Front page: {de: Startseite, fr: Accueil, es: Portada, pt: Página inicial, ru: Главная, it: Pagina iniziale}
Generators: {de: Generatoren, fr: Générateurs, es: Generadores, pt: Geradores, ru: Генераторы, it: Generatori}
Handouts: {de: Handouts, fr: Aides de jeu, es: Ayudas de juego, pt: Material de apoio, ru: Раздатка, it: Aiuti di gioco}
Light or dark: {de: Hell oder dunkel, fr: Clair ou sombre, es: Claro u oscuro, pt: Claro ou escuro, ru: Светлая или тёмная тема, it: Chiaro o scuro}
Link to this: {de: Link hierher, fr: Lien vers ce passage, es: Enlace a esta parte, pt: Link para este trecho, ru: Ссылка сюда, it: Link a questo punto}
Modifier: {de: Modifikator, fr: Modificateur, es: Modificador, pt: Modificador, ru: Модификатор, it: Modificatore}
More…: {de: Mehr…, fr: Suite…, es: Más…, pt: Mais…, ru: Ещё…, it: Altro…}
Next: {de: Weiter, fr: Suivant, es: Siguiente, pt: Próximo, ru: Далее, it: Successivo}
Nothing found: {de: Nichts gefunden, fr: Aucun résultat, es: Sin resultados, pt: Nada encontrado, ru: Ничего не найдено, it: Nessun risultato}
On this page: {de: Auf dieser Seite, fr: Sur cette page, es: En esta página, pt: Nesta página, ru: На этой странице, it: In questa pagina}
Previous: {de: Zurück, fr: Précédent, es: Anterior, pt: Anterior, ru: Назад, it: Precedente}
Roll: {de: Würfle, fr: Lancer, es: Tirar, pt: Rolar, ru: Бросить, it: Tira}
Rolls: {de: Würfe, fr: Jets, es: Tiradas, pt: Rolagens, ru: Броски, it: Tiri}
Search: {de: Suchen, fr: Rechercher, es: Buscar, pt: Buscar, ru: Поиск, it: Cerca}
Search the rules: {de: Regeln durchsuchen, fr: Chercher dans les règles, es: Buscar en las reglas, pt: Buscar nas regras, ru: Поиск по правилам, it: Cerca nelle regole}
Skip to the text: {de: Zum Text springen, fr: Aller au texte, es: Saltar al texto, pt: Ir para o texto, ru: Перейти к тексту, it: Vai al testo}
Start reading: {de: Loslesen, fr: Commencer la lecture, es: Empezar a leer, pt: Começar a ler, ru: Начать чтение, it: Inizia a leggere}
The GM’s edition: {de: Ausgabe für die SL, fr: Édition du MJ, es: Edición del DJ, pt: Edição do Mestre, ru: Издание для мастера, it: Edizione del GM}
These dice are too many to roll here.:
  de: Das sind zu viele Würfel, um sie hier zu werfen.
  fr: Il y a trop de dés pour les lancer ici.
  es: Son demasiados dados para tirarlos aquí.
  pt: São dados demais para rolar aqui.
  ru: Слишком много костей, чтобы бросить их здесь.
  it: Sono troppi dadi per tirarli qui.
These tables roll on each other without end.:
  de: Diese Tabellen verweisen endlos aufeinander.
  fr: Ces tables se renvoient sans fin l’une à l’autre.
  es: Estas tablas se remiten unas a otras sin fin.
  pt: Estas tabelas remetem umas às outras sem fim.
  ru: Эти таблицы без конца ссылаются друг на друга.
  it: Queste tabelle si richiamano senza fine.
Version: {de: Version, fr: Version, es: Versión, pt: Versão, ru: Версия, it: Versione}
What changed: {de: Was sich geändert hat, fr: Ce qui a changé, es: Qué ha cambiado, pt: O que mudou, ru: Что изменилось, it: Che cosa è cambiato}
Hit points: {de: Trefferpunkte, fr: Points de vie, es: Puntos de golpe, pt: Pontos de vida, ru: Хиты, it: Punti ferita}
Booklet, to print and fold: {de: Heft zum Drucken und Falten, fr: Livret à imprimer et à plier, es: Cuadernillo para imprimir y doblar, pt: Livreto para imprimir e dobrar, ru: Брошюра для печати, it: Libretto da stampare e piegare}
Quick reference: {de: Kurzübersicht, fr: Aide-mémoire, es: Referencia rápida, pt: Referência rápida, ru: Памятка, it: Riferimento rapido}
The changes alone: {de: Nur die Änderungen, fr: Les changements seuls, es: Solo los cambios, pt: Só as mudanças, ru: Только изменения, it: Solo le modifiche}
