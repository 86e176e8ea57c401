// Every word that the reader knows, by meaning. English comes first in each list, then the other
// languages. Letter case and accents do not matter, and two words run together are still found.

/** The finer meanings by which a column gets its role. */
export const ROLE_WORDS = {
  week: `week wk matchday woche spieltag semaine journée semana jornada settimana giornata rodada
    speeldag vecka omgång uge uke viikko tydzień kolejka týden hét hafta minggu неделя 週 周 주차`,
  date: `date day night datum fecha data dato päivä dátum tarih tanggal дата 日付 日期 날짜`,
  round: `round runde ronde ronda`,
  lane: `lane lanes bahn bahnen piste pistes pista pistas baan bana bane rata tor dráha дорожка レーン 球道 레인`,
  match: `match matchup fixture pairing begegnung paarung rencontre partido encuentro incontro wedstrijd
    ottelu mecz zápas матч 試合 경기`,
  season: `season saison temporada stagione seizoen säsong kausi sezon сезон シーズン 赛季 시즌`,
  division: `division div divisione divisie conference flight staffel league liga ligue lega лига`,
  year: `year jahr année año anno jaar`,
  aside: `note notes memo comment comments remark remarks reminder reminders announcements prize prizes
    money fund fee fees dues paid owed owes amount balance pot jackpot diff difference differences`,
  personal: `birth born birthday joined geburt naissance nacimiento nascita nascimento`,
  entering: `entering entry book start starting initial before previous prev`,
};

export const VOCABULARY = {
  bowler: `bowler bowlers player players athlete member participant competitor entrant person who
    spieler spielerin teilnehmer joueur joueuse joueurs quilleur jugador jugadora jugadores
    giocatore atleta jogador speler spelare spiller pelaaja keilaaja gracz zawodnik hráč játékos
    oyuncu pemain игрок участник 選手 选手 球员 プレイヤー ボウラー 선수`,
  name: `name names nickname username nom nombre nome naam namn navn nimi nazwa jméno meno név isim
    nama имя фио 名前 氏名 姓名 名字 이름 성명`,
  givenName: `first given forename vorname prénom voornaam förnamn fornavn etunimi imię`,
  familyName: `last family surname nachname familienname apellido apellidos cognome sobrenome
    apelido achternaam efternamn etternavn efternavn sukunimi nazwisko příjmení soyad фамилия`,
  id: `id no nr num number code usbc licence license index key pass lizenz licencia numero`,
  game: `game gm g round spiel durchgang partie ligne manche juego partida línea partita jogo linha
    spel spil peli gra hra játék oyun игра партия ゲーム 局 게임`,
  gameCount: `games gms played spiele parties juegos partidas partite jogos`,
  score: `score scores result results ergebnis résultat pointage puntuación puntaje resultado
    punteggio risultato pontuação uitslag tulos wynik výsledek skor счёт результат スコア 得点 得分
    分数 成绩 점수`,
  scratch: `scratch scr raw net netto`,
  pins: `pins pin knocked holz quilles pinos bolos palos birilli kegels käglor`,
  series: `series ser total totals tot sum subtotal pinfall gesamt summe zwischensumme totaux somme
    cumul suma soma totale somma totaal som subtotaal totalt summa ialt yhteensä yht razem celkem
    összesen toplam jumlah итого всего сумма 合計 小計 合计 总分 总计 總分 トータル 합계 총점`,
  average: `average averages avg ave mean median schnitt durchschnitt moyenne moy promedio prom media
    gemiddelde gem snitt gennemsnit keskiarvo średnia průměr átlag ortalama среднее средний 平均
    アベレージ 평균 에버`,
  handicap: `handicap handi hdcp hcp hdc hcap hc hdp hndcp adjusted bonus gross brutto vorgabe tasoitus гандикап
    ハンデ 让分 핸디`,
  points: `points point pts pkt won wins win punkte puntos punti pontos punten poäng poeng pisteet punkty
    body очки ポイント`,
  extreme: `high highs hi highest best max maximum low lowest worst min minimum top record bestes höchstes
    meilleur meilleure mejor migliore`,
  frame: `frame frm fr f carreau cuadro entrada ruta フレーム 프레임`,
  ball: `ball balls roll rolls throw throws shot try bowl delivery attempt fill extra wurf lancer
    boule tiro bola lanzamiento lancio worp`,
  marks: `marks notation frames line sheet card scorecard`,
  period: `${ROLE_WORDS.week} ${ROLE_WORDS.date} time month year season session squad block jahr année`,
  team: `team teams club school college mannschaft verein équipe equipo squadra equipa ploeg lag
    klubb joukkue drużyna tým команда チーム 队 팀`,
  opponent: `opponent opp opponents oppo vs versus against rival gegner adversaire oponente
    contrario avversario adversário tegenstander motståndare vastustaja соперник 相手 对手 상대`,
  event: `event singles doubles trios einzel doppel dobles doublette シングルス ダブルス`,
  status: `status estado statut stato`,
  present: `present attended attendance anwesend presente aanwezig närvarande 出席 출석`,
  running: `running cumulative accumulated laufend acumulado 累計`,
  /** Headings of what is neither a bowler nor a game. */
  other: `${ROLE_WORDS.lane} coach captain sponsor sponsors tournament centre center alley house
    location venue place city hometown state country pattern oil condition division div class
    category group grade gender sex age hand rank ranking pos position prize money fee fees dues
    paid note notes memo comment comments remark remarks type file email mail phone url link links
    href website strike strikes spare spares split splits opens gutter gutters foul fouls count cnt
    percent pct rate speed weight diff difference lost losses base basis entering target quarter
    platz rang ort bemerkung quartal lieu trimestre puesto lugar plaats plats sija miejsce pořadí
    место 順位 排名 순위 분기`,
  /** Words that make a line a title, and not a name. */
  title: `league bowling standings report summary recap export exported generated printed created
    updated page table list log done end weekly monday tuesday wednesday thursday friday saturday
    sunday spring autumn fall practice championship cup liga ligue tabelle turnier tournoi torneo`,
  absent: `absent absentee abs blind vacant vacancy penalty bye dummy dnb dnf dns dnp abwesend fehlt vakant
    absente ausente vacante ciego assente afwezig frånvarande poissa 欠席 缺席 불참`,
  filler: `my our the of with w incl including included after added applied plus per cap full final
    grand overall all sub actual individual de du des del mit avec con famille 第 目`,
};

/** Words above that are also people's names. Text that holds one is a label only on other evidence. */
export const ALSO_NAMES = `ave ball body day gem gross holz lane low max media min page pin prom ser
  som soma suma tor win won 周`;

/** Words that stand for 1, 2, 3 and so on. */
export const COUNTS = [
  'first one i erstes premier première primero primera prima',
  'second two ii zweites deuxième segundo segunda seconda',
  'third three iii drittes troisième tercero tercera terza',
  'fourth four iv viertes quatrième cuarto cuarta quarta',
  'fifth five v',
  'sixth six vi',
];

/** What follows the digits of an ordinal: 1st, 2e, 3º. */
export const ORDINAL_ENDINGS = 'st nd rd th e er re ère ème o a te de';

/** What data tools write in a cell that has no value. */
export const NO_VALUE = /^(n\/?a|nan|null|none)$/i;

/** What marks a row in a column headed `Absent` or `Blind`. */
export const YES = /^(1([.,]0)?|[abxy*✓✔○]|yes|true|ja?|wahr|oui|vrai|s[ií]|sim|verdadero|да)$/i;

/** What marks an absence in a column headed `Present`. */
export const NO = /^(0([.,]0)?|no?|false|nein|falsch|non|faux|falso|não|nee|nej|нет|[✗✘])$/i;
