import { SUBJECTS, type Subject } from "../domain/drafts.ts";

const words = (list: string) => new RegExp(`(?<![a-z])(?:${list.replaceAll(", ", "|")})s?(?![a-z])`, "gi");

/** Words that settle the subject, then words that only hint at it. */
const CUES: Record<Subject, [RegExp, RegExp]> = {
  handovers: [
    words(
      "hand.?over, change.?over, pick.?up, drop.?off, (?:pick|drop)(?:ed|ped|ing|ping)? (?:\\w+ ){1,2}(?:up|off), (?:minute|min|hour) ?s? late",
    ),
    words(
      "late, on time, collect(?:ing|ed)?, waiting, waited, bag, car seat, car park, outside, back by, turn(?:ed)? up, show(?:ed)? up",
    ),
  ],
  schedule: [
    words(
      "schedule, rota, calendar, swap(?:ping|ped)?, half.?term, (?:your|my) (?:weekend|week|night|day), custody, overnight",
    ),
    words(
      "weekend, holiday, vacation, christmas, xmas, easter, thanksgiving, eid, diwali, summer, birthday, cancel(?:l?ed|l?ing)?, date, plan",
    ),
  ],
  money: [
    /[£$€]\s?\d|\b(?:money|maintenance|child support|alimony|owe[sd]?|(?<!day's )pay(?:ing|ments?)?|paid|rent|mortgage|arrears|quid|bucks|venmo|reimburse)\b/gi,
    words("bill, fee, cost, transfer, invoice, receipt, afford, account, deposit, loan, cash, your (?:half|share)"),
  ],
  school: [
    words(
      "school, homework, teacher, parents.? evening, nursery, daycare, preschool, tutor, exam, nativity, report card, pe kit, detention",
    ),
    words("uniform, class, lesson, spelling, grade, reading, assembly, project, permission slip, packed lunch"),
  ],
  health: [
    words(
      "doctor, dentist, gp, hospital, inhaler, medicine, medication, med, antibiotic, epi.?pen, allerg(?:y|ies|ic), fever, asthma, eczema, prescription, therapist, orthodontist, pa?ediatrician, insulin, vaccin(?:e|ation)",
    ),
    words("appointment, sick, unwell, rash, dose, cough, tablet, pill, brace, therapy, surgery, ward, temperature"),
  ],
  "house-rules": [
    words(
      "bed.?time, screen.?time, curfew, junk food, chore, house rule, dishes, washing.up, laundry, ipad, xbox, fortnite, tiktok",
    ),
    words(
      "rule, routine, sweet, candy, sugar, bed, bin, trash, clean(?:ing)?, kitchen, bathroom, mess, youtube, teeth, up (?:till|until)",
    ),
  ],
  family: [
    words(
      "(?:your|my) (?:new )?(?:girlfriend|boyfriend|partner|wife|husband|mother|mum|mom|father|sister|brother|family|parents), in.law, step.?(?:mum|mom|dad), grand(?:ma|pa|ad|mother|father|parent)",
    ),
    words("nan, nana, gran, granny, aunt(?:ie|y)?, uncle, cousin, wedding, funeral, gf, bf"),
  ],
};

/** What a text is mostly about, or null when nothing in it says. A tie goes to the subject listed first. */
export function subjectOf(text: string): Subject | null {
  const count = (cue: RegExp) => text.match(cue)?.length ?? 0;
  const scores = SUBJECTS.map((subject) => 3 * count(CUES[subject][0]) + count(CUES[subject][1]));
  const best = Math.max(...scores);
  return best > 0 ? (SUBJECTS[scores.indexOf(best)] ?? null) : null;
}
