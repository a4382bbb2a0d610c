export const COUNTRIES = ["US", "GB", "CA", "AU", "other"] as const;
export type Country = (typeof COUNTRIES)[number];

export interface HelpLine {
  /** `crisis` is for thoughts of self-harm, `abuse` for someone who is afraid, `behaviour` for someone who may harm. */
  for: "crisis" | "abuse" | "behaviour";
  name: string;
  phone: string | null;
  /** The service's own site, where its number is published. */
  source: string;
}

export const HELP_LINES: Record<Country, { country: string; emergency: string | null; lines: HelpLine[] }> = {
  US: {
    country: "United States",
    emergency: "911",
    lines: [
      { for: "crisis", name: "988 Suicide & Crisis Lifeline", phone: "988", source: "https://988lifeline.org" },
      {
        for: "abuse",
        name: "National Domestic Violence Hotline",
        phone: "1-800-799-7233",
        source: "https://www.thehotline.org",
      },
    ],
  },
  GB: {
    country: "United Kingdom",
    emergency: "999",
    lines: [
      { for: "crisis", name: "Samaritans", phone: "116 123", source: "https://www.samaritans.org" },
      {
        for: "abuse",
        name: "National Domestic Abuse Helpline",
        phone: "0808 2000 247",
        source: "https://www.nationaldahelpline.org.uk",
      },
      { for: "abuse", name: "Men's Advice Line", phone: "0808 8010 327", source: "https://mensadviceline.org.uk" },
      {
        for: "behaviour",
        name: "Respect Phoneline",
        phone: "0808 802 4040",
        source: "https://respectphoneline.org.uk",
      },
    ],
  },
  CA: {
    country: "Canada",
    emergency: "911",
    lines: [
      { for: "crisis", name: "9-8-8 Suicide Crisis Helpline", phone: "988", source: "https://988.ca" },
      { for: "abuse", name: "ShelterSafe: local help lines", phone: null, source: "https://sheltersafe.ca" },
    ],
  },
  AU: {
    country: "Australia",
    emergency: "000",
    lines: [
      { for: "crisis", name: "Lifeline", phone: "13 11 14", source: "https://www.lifeline.org.au" },
      { for: "abuse", name: "1800RESPECT", phone: "1800 737 732", source: "https://www.1800respect.org.au" },
      { for: "behaviour", name: "Men's Referral Service", phone: "1300 766 491", source: "https://ntv.org.au" },
    ],
  },
  other: {
    country: "Somewhere else",
    emergency: null,
    lines: [
      { for: "crisis", name: "Find A Helpline", phone: null, source: "https://findahelpline.com" },
      { for: "abuse", name: "NO MORE Global Directory", phone: null, source: "https://nomoredirectory.org" },
    ],
  },
};
