/** Resources that exist before they can be used, each with the resource that ends only once they can. */

export interface Waiter {
  readonly type: string;
  /** Conditions, as in `conditions.ts`, without which it is ready at once. */
  readonly when: readonly string[];
  /** The attributes that a consumer takes. */
  readonly attributes: readonly string[];
  /** The attribute from which the DNS records are made that prove who owns the domain. */
  readonly records: string;
  readonly waiter: string;
  /** The waiter's argument that names the resource. */
  readonly link: string;
  /** The waiter's attribute with the same value as `attributes`. */
  readonly gives: string;
  /** The types that refuse it until it is ready, each with the arguments or blocks that take it. */
  readonly consumers: Readonly<Record<string, readonly string[]>>;
  /** Ends the sentence "It takes the resource …". */
  readonly tooSoon: string;
  /** Where a root has no waiter. Left out for a type that may be ready from the start, as a domain verified earlier is. */
  readonly withoutWaiter?: {
    /** Conditions under which a new one is never ready at once. */
    readonly when: readonly string[];
    /** How a later stack finds it once it is ready. */
    readonly lookup: string;
  };
}

/** What people use in place of a waiter. */
export const PAUSING_TYPES: readonly string[] = ["time_sleep"];

export const WAITERS: readonly Waiter[] = [
  {
    type: "aws_acm_certificate",
    when: ["!private_key", "!certificate_body", "!certificate_authority_arn"],
    attributes: ["arn", "id"],
    records: "domain_validation_options",
    waiter: "aws_acm_certificate_validation",
    link: "certificate_arn",
    gives: "certificate_arn",
    consumers: {
      aws_alb_listener: ["certificate_arn"],
      aws_alb_listener_certificate: ["certificate_arn"],
      aws_amplify_domain_association: ["certificate_settings"],
      aws_api_gateway_domain_name: [
        "certificate_arn",
        "regional_certificate_arn",
        "ownership_verification_certificate_arn",
      ],
      aws_apigatewayv2_domain_name: ["domain_name_configuration"],
      aws_appsync_domain_name: ["certificate_arn"],
      aws_cloudfront_distribution: ["viewer_certificate"],
      aws_cognito_user_pool_domain: ["certificate_arn"],
      aws_ec2_client_vpn_endpoint: ["server_certificate_arn", "authentication_options"],
      aws_elasticsearch_domain: ["domain_endpoint_options"],
      aws_elb: ["listener"],
      aws_iot_domain_configuration: ["server_certificate_arns", "validation_certificate_arn"],
      aws_lb_listener: ["certificate_arn"],
      aws_lb_listener_certificate: ["certificate_arn"],
      aws_opensearch_domain: ["domain_endpoint_options"],
      aws_transfer_server: ["certificate"],
      aws_verifiedaccess_endpoint: ["domain_certificate_arn"],
      aws_vpclattice_service: ["certificate_arn"],
    },
    tooSoon: "before it is issued, which AWS refuses",
    withoutWaiter: {
      when: ["validation_method=DNS,EMAIL"],
      lookup: 'data "aws_acm_certificate"',
    },
  },
  {
    type: "aws_ses_domain_identity",
    when: [],
    attributes: ["arn"],
    records: "verification_token",
    waiter: "aws_ses_domain_identity_verification",
    link: "domain",
    gives: "arn",
    consumers: { aws_cognito_user_pool: ["email_configuration"], aws_pinpoint_email_channel: ["identity"] },
    tooSoon: "before it is verified, which AWS refuses",
  },
];
