/** The prefixes of 20,000 people or fewer, as HHS lists them from the 2000 census. */
export const THINLY_POPULATED = "036 059 063 102 203 556 692 790 821 823 830 831 878 879 884 890 893".split(
  " ",
);
